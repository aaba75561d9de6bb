// Runs after the map's own script, which has drawn the page by then unless this browser could not run it.
// It must keep to what the oldest browser can read.
document.getElementById('too-old').hidden = document.getElementsByTagName('main').length > 0;

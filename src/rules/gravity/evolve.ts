import { evolveBattle, evolveTallies } from './battle.ts';
import { except, type Field, type FieldChange, withVessel } from './field.ts';
import { staysOnChart } from './flight.ts';

function evolvePieces(field: Field, change: Exclude<FieldChange, { type: 'battleReopened' }>): Field {
  switch (change.type) {
    case 'bodyAdded':
      return { ...field, bodies: [...field.bodies, change.body], lastId: change.body.id };
    case 'bodiesRemoved':
      return { ...field, bodies: except(field.bodies, change.bodies) };
    case 'fieldGenerated':
      return { ...field, bodies: change.bodies, lastId: Math.max(...change.bodies.map((body) => body.id)) };
    case 'tableResized':
      return { ...field, table: change.table };
    case 'vesselPlaced':
      return { ...field, vessels: [...field.vessels, change.vessel], lastId: change.vessel.id };
    case 'fleetDeployed': {
      const vessels = [...except(field.vessels, change.replaced), ...change.vessels];
      return { ...field, vessels, lastId: Math.max(...change.vessels.map((vessel) => vessel.id)) };
    }
    case 'vesselEdited':
    case 'hitsCorrected':
      return withVessel(field, change.vessel);
    case 'vesselsRemoved':
      return { ...field, vessels: except(field.vessels, change.vessels) };
    case 'vesselMoved':
      return staysOnChart(change.flight)
        ? withVessel(field, { ...change.vessel, ...change.flight.end })
        : { ...field, vessels: except(field.vessels, [change.vessel]) };
    case 'vesselFired':
    case 'shotRolled':
    case 'vesselMarked':
    case 'battleStarted':
    case 'roundStarted':
    case 'battleEnded':
      return field;
  }
}

export function evolveField(field: Field, change: FieldChange): Field {
  if (change.type === 'battleReopened') return { ...change.field, lastId: field.lastId };
  return { ...evolvePieces(field, change), tallies: evolveTallies(field, change), battle: evolveBattle(field, change) };
}

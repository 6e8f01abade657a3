export { tacticsOf, techniquesOf } from '@parapet/detection/attack/techniques';

import type { Schemas } from '@parapet/api-contract';
import {
  addressOf,
  addressProblem,
  type TypedAddresses,
} from '@parapet/domain/simulations/addresses';
import { THREAT_ACTORS } from '@parapet/domain/simulations/threat-actors';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { DASH } from '#services/time/formats';
import styles from './AttackPath.module.css';
import { arrowOf, ATTACK_STEPS, NODE_RADIUS, VIEW_BOX, type PathNode } from './layouts';
import { StepMarker } from './StepMarker';

export interface DrawingProps {
  useCase: Schemas['ThreatActorUseCase'];
  typed: TypedAddresses;
}

export function Drawing({ useCase, typed }: DrawingProps) {
  const { t } = useTranslation('simulator');
  const arrowhead = useId();
  const steps = ATTACK_STEPS[useCase];
  const nodes = [...new Set(steps.flatMap(({ from, to }) => [from, to]))];

  function addressLabel({ host }: PathNode) {
    const field = THREAT_ACTORS[useCase].hosts.find(({ name }) => name === host);
    if (!field) return t('path.internet');
    const address = addressOf(field, typed);
    return addressProblem(address, 'any') ? DASH : address;
  }

  return (
    <svg className={styles.drawing} viewBox={VIEW_BOX}>
      <marker
        id={arrowhead}
        viewBox="0 0 8 8"
        refX="6"
        refY="4"
        markerWidth="6"
        markerHeight="6"
        orient="auto"
      >
        <path className={styles.arrowhead} d="M0 0 8 4 0 8z" />
      </marker>
      {nodes.map((node) => (
        <g
          key={node.host ?? ''}
          className={node.host ? styles.host : styles.attacker}
          transform={`translate(${node.x} ${node.y})`}
        >
          <circle r={NODE_RADIUS} className={styles.disc} />
          <node.icon x={-10} y={-10} size={20} aria-hidden />
          <text y={36} className={styles.name}>
            {node.host ?? t('path.attacker')}
          </text>
          <text y={51} className={styles.address}>
            {addressLabel(node)}
          </text>
        </g>
      ))}
      {steps.map((step, index) => {
        const { curve, middle } = arrowOf(step);
        return (
          <g key={step.id}>
            <path className={styles.arrow} d={curve} markerEnd={`url(#${arrowhead})`} />
            <foreignObject x={middle.x - 18} y={middle.y - 18} width={36} height={36}>
              <StepMarker step={step} number={index + 1} />
            </foreignObject>
          </g>
        );
      })}
    </svg>
  );
}

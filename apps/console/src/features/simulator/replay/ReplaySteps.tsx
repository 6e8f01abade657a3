import type { Schemas } from '@parapet/api-contract';
import {
  addressProblems,
  type AddressField,
  type TypedAddresses,
} from '@parapet/domain/simulations/addresses';
import { applianceGroups, applianceLabel } from '@parapet/domain/simulations/appliances';
import { Field } from '@parapet/ui/controls/Field';
import { Select } from '@parapet/ui/controls/Select';
import { Step } from '@parapet/ui/content/Steps';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { links } from '#routes/links';
import { LinkToSetting } from '#services/links/LinkToSetting';
import { ConnectLink } from '../ConnectLink';
import styles from '../Guide.module.css';
import { LoadFailure } from '../LoadFailure';
import { RunButton } from '../RunButton';
import { AddressInput } from './AddressInput';
import { typeAddress, useDraft, type UseCase } from './draft';
import type { Appliances } from './useAppliances';

interface ReplayStepsProps<Scenario> {
  useCase: Scenario;
  scenarios: { value: Scenario; label: string }[];
  onScenario: (useCase: Scenario) => void;
  fields: (AddressField & { label: string })[];
  appliances: Appliances;
  list: keyof NonNullable<Appliances['data']>['data'];
  /** Shown under the address fields. */
  preview?: ReactNode;
  caution?: string;
  busy: boolean;
  onRun: (device: Schemas['SimulationDevice'], typed: TypedAddresses) => void;
}

/** The form that the behaviour anomaly and threat actor replays share. */
export function ReplaySteps<Scenario extends UseCase>({
  useCase,
  fields,
  appliances,
  list,
  ...props
}: ReplayStepsProps<Scenario>) {
  const { t } = useTranslation('simulator');
  const { deviceId, addresses } = useDraft();
  const [attempted, setAttempted] = useState(false);
  const choices = useRef<HTMLDivElement>(null);
  const inputs = useRef<HTMLDivElement>(null);

  const groups = applianceGroups(appliances.data?.data[list]);
  const device = groups
    .flatMap(({ devices }) => devices)
    .find((each) => each.device_id === deviceId);
  const typed: TypedAddresses = addresses[useCase] ?? {};
  const problems = addressProblems(fields, typed);
  const unavailable = groups.length === 0;

  function run() {
    if (props.busy || unavailable) return;
    if (device && Object.keys(problems).length === 0) return props.onRun(device, typed);
    flushSync(() => setAttempted(true));
    (device ? inputs : choices).current
      ?.querySelector<HTMLElement>('[aria-invalid="true"]')
      ?.focus();
  }

  return (
    <>
      <Step text={t('form.stepChoose')}>
        <LoadFailure title={t('form.appliancesFailed')} query={appliances} />
        <div ref={choices} className={styles.fields}>
          <Field label={t('form.scenario')}>
            <Select
              value={useCase}
              options={props.scenarios}
              onChange={(event) => props.onScenario(event.target.value as Scenario)}
            />
          </Field>
          <Field
            required
            label={t('form.appliance')}
            error={attempted && !device ? t('form.applianceRequired') : undefined}
          >
            <Select
              placeholder={t('form.chooseAppliance')}
              value={device?.device_id ?? ''}
              options={groups.map(({ kind, devices }) => ({
                label: t(`form.group.${kind}`),
                options: devices.map((each) => ({
                  value: each.device_id,
                  label: applianceLabel(each),
                })),
              }))}
              disabled={unavailable}
              onChange={(event) => useDraft.setState({ deviceId: event.target.value })}
            />
          </Field>
        </div>
      </Step>
      <Step text={t('form.stepAddresses')}>
        <div ref={inputs} className={styles.fields}>
          {fields.map((field) => (
            <AddressInput
              key={`${useCase} ${field.name}`}
              field={field}
              value={typed[field.name] ?? field.defaultIp}
              problem={problems[field.name]}
              attempted={attempted}
              onChange={(text) => typeAddress(useCase, field.name, text)}
              onEnter={run}
            />
          ))}
        </div>
        <LinkToSetting to={links.networkGroups()}>{t('form.networkGroups')}</LinkToSetting>
        {props.preview}
      </Step>
      <Step text={t('form.stepRun')}>
        <RunButton
          onRun={run}
          busy={props.busy || appliances.isLoading}
          disabled={unavailable}
          explanation={appliances.isSuccess && unavailable ? t('form.noAppliances') : props.caution}
        />
        {appliances.isSuccess && unavailable && <ConnectLink />}
      </Step>
    </>
  );
}

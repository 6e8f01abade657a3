import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { invalidate } from '#services/api/query-client';
import { AddButton, type NewRowProps } from '#services/lists/AddButton';
import { FormDialog } from '#services/forms/FormDialog';
import { TextField } from '#services/forms/TextField';
import { useUrlState } from '#services/lists/useUrlState';
import { Field } from '@parapet/ui/controls/Field';
import { Select } from '@parapet/ui/controls/Select';
import { useController, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useAllProducts } from './useAllProducts';

function NewInstance(dialog: NewRowProps) {
  const { t } = useTranslation(['administration', 'common']);
  const readOnly = useAuth().rights.console !== 1;
  const { params } = useUrlState();
  const form = useForm({ defaultValues: { productId: params.get('productId') ?? '', name: '' } });
  const rules = { required: t('common:form.required') };
  const { field: product } = useController({ control: form.control, name: 'productId', rules });
  const products = useAllProducts();
  const connect = api.useMutation('post', '/ui/ext/v1/product-instances', {
    onSuccess: () => invalidate('/ui/ext/v1/products', '/ui/ext/v1/product-instances'),
  });

  return (
    <FormDialog
      {...dialog}
      form={form}
      readOnly={readOnly}
      canSave={products.data !== undefined}
      draft={`new instance ${params.get('productId') ?? ''}`}
      onSave={(body, { headers }) => connect.mutateAsync({ body, headers })}
    >
      <Loaded query={products}>
        {({ items }) => (
          <>
            <Field
              required
              label={t('products.product')}
              hint={items.find(({ id }) => id === product.value)?.description}
              error={form.formState.errors.productId?.message}
            >
              <Select
                placeholder={t('products.choose')}
                options={items.map(({ id, name }) => ({ value: id, label: name }))}
                {...product}
                disabled={readOnly}
              />
            </Field>
            <TextField
              control={form.control}
              name="name"
              label={t('instances.name')}
              hint={t('instances.nameHint')}
            />
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}

/** Whoever may not connect a product sees this only after a link to it, and is told so. */
export function ConnectButton() {
  const { t } = useTranslation('administration');
  const isLinked = useUrlState().params.has('onboarding');
  if (useAuth().rights.console !== 1 && !isLinked) return null;
  return <AddButton label={t('products.connect')} param="onboarding" form={NewInstance} />;
}

import type { JSX } from "preact";
import { axisOrders, coordinateNames, dialectNames, protocolNames } from "../../core/endpoint-options.ts";
import { Checkbox } from "../components/checkbox.tsx";
import { Field } from "../components/field.tsx";
import { Select } from "../components/select.tsx";
import { detailText } from "../text/english-model-details.ts";
import { t } from "../text/text.ts";
import { bind, chooseReading, edit, form, savedProfiles } from "./editor.ts";
import { readingOf } from "./form.ts";
import { priceFields } from "./read-form.ts";

export function AdvancedFields({ dropped }: { dropped: string }): JSX.Element {
  return (
    <div class="stack">
      <ReadingFields />
      <Field
        label={detailText("advanced.keyHeader")}
        {...bind("keyHeader")}
        placeholder={detailText("advanced.keyHeaderPlaceholder")}
      />
      <Field
        label={detailText("advanced.headers")}
        {...bind("headers")}
        placeholder={detailText("advanced.headersPlaceholder")}
        help={detailText("advanced.headersHelp")}
        multiline
      />
      {dropped && (
        <small class="toned" data-tone="warning">
          {detailText("advanced.headersDropped", { names: dropped })}
        </small>
      )}
      <Field
        label={detailText("advanced.body")}
        {...bind("extraBody")}
        help={detailText("advanced.bodyHelp")}
        multiline
      />
      <fieldset class="prices">
        <legend>{detailText("advanced.prices")}</legend>
        {priceFields.map((field) => (
          <Field key={field} label={detailText(`advanced.${field}`)} {...bind(field)} decimal />
        ))}
        <small>{detailText("advanced.pricesHelp")}</small>
      </fieldset>
    </div>
  );
}

function ReadingFields(): JSX.Element {
  const { protocol, locator, savedAs } = form.value;
  const reading = readingOf(form.value);
  const locators = savedProfiles.value
    .filter(({ name, textOnly }) => name !== savedAs && (!textOnly || name === locator))
    .map(({ name }) => name);
  return (
    <>
      <div class="field-pair">
        <Select
          label={detailText("advanced.protocol")}
          value={protocol}
          options={protocolNames}
          textOf={(name) => t(`protocol.${name}`)}
          onChoose={(name) => edit({ protocol: name })}
        />
        <Select
          label={detailText("advanced.dialect")}
          value={reading.dialect}
          options={dialectNames}
          textOf={(name) => t(`dialect.${name}`)}
          onChoose={(dialect) => chooseReading({ dialect })}
        />
        <Select
          label={detailText("advanced.coordinates")}
          value={reading.coordinates}
          options={coordinateNames}
          textOf={(name) => t(`coordinates.${name}`)}
          onChoose={(coordinates) => chooseReading({ coordinates })}
        />
        <Select
          label={detailText("advanced.axisOrder")}
          value={reading.axisOrder}
          options={axisOrders}
          textOf={(name) => t(`axisOrder.${name}`)}
          onChoose={(axisOrder) => chooseReading({ axisOrder })}
        />
      </div>
      <Checkbox
        label={detailText("advanced.textOnly")}
        checked={reading.textOnly}
        help={detailText("advanced.textOnlyHelp")}
        onToggle={(textOnly) => chooseReading({ textOnly })}
      />
      {reading.textOnly && (
        <Select
          label={detailText("advanced.locator")}
          value={locator}
          options={["", ...locators]}
          textOf={(name) => name || detailText("advanced.noLocator")}
          help={detailText("advanced.locatorHelp")}
          onChoose={(name) => edit({ locator: name })}
        />
      )}
    </>
  );
}

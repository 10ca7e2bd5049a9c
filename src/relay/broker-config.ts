import * as v from 'valibot';

/** The file under the site's base path that says where live rooms meet. */
export const CONFIG_FILE = 'race.json';

const brokerSchema = v.object({
  /** A WebSocket address, or a path beside the config file. */
  url: v.string(),
  /** 4 is MQTT 3.1.1, which has no expiry of messages. */
  protocolVersion: v.picklist([4, 5]),
});

export const configSchema = v.object({ broker: v.nullable(brokerSchema) });

export type Broker = v.InferOutput<typeof brokerSchema>;
export type RaceConfig = v.InferOutput<typeof configSchema>;

import { computed, type ReadonlySignal } from "@preact/signals";

const views = new WeakMap<object, unknown>();

/**
 * A state for drawing from. A component that reads it follows only the fields that it reads, so a lost hit point
 * redraws no skills. It always shows the latest state; to keep or compare one, read `state` itself.
 */
export function watched<State>(source: { readonly state: State }): State {
  if (!views.has(source)) {
    const fields = new Map<PropertyKey, ReadonlySignal<unknown>>();
    const whole = () => source.state as Record<PropertyKey, unknown>;
    const get = (_: unknown, key: PropertyKey) => {
      if (!fields.has(key))
        fields.set(
          key,
          computed(() => whole()[key]),
        );
      return fields.get(key)?.value;
    };
    const view = new Proxy(
      {},
      {
        get,
        has: (_, key) => key in whole(),
        ownKeys: () => Reflect.ownKeys(whole()),
        getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(whole(), key),
      },
    );
    views.set(source, view);
  }
  return views.get(source) as State;
}

import { Component, type ComponentChildren, type ComponentType } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps {
  onClick(): unknown;
  /** `primary`, `danger`, `quiet`, or a class of the caller's. */
  class?: string;
  /** The accessible name, where the visible text is not enough. */
  label?: string;
  pressed?: boolean;
  disabled?: boolean;
  children?: ComponentChildren;
}

/**
 * A button that is drawn again only when its looks change. A screen has dozens, and each tap hands them all new
 * handlers; the latest is the one that is called.
 */
function steady<Props extends ButtonProps>(draw: (props: Props) => ComponentChildren): ComponentType<Props> {
  return class extends Component<Props> {
    onClick = () => this.props.onClick();

    shouldComponentUpdate(next: Props): boolean {
      const keys = Object.keys({ ...this.props, ...next }) as (keyof Props)[];
      return keys.some((key) => key !== "onClick" && next[key] !== (this.props as Props)[key]);
    }

    render(props: Props) {
      return draw({ ...props, onClick: this.onClick });
    }
  };
}

function drawButton({ onClick, class: look = "", label, pressed, disabled, children }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-label={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

export const Button = steady(drawButton);

export const IconButton = steady(
  ({ icon, class: look = "", ...rest }: ButtonProps & { icon: IconName; label: string }) =>
    drawButton({ ...rest, class: `square ${look}`, children: <Icon name={icon} /> }),
);

export interface TileProps extends Omit<ButtonProps, "children" | "pressed"> {
  name: ComponentChildren;
  about?: ComponentChildren;
  value?: string | number;
  /** How far the value stands from its usual one; it is coloured to match. */
  shift?: number;
}

/** A button with a name, small print and a figure. With the class `stacked`, the name stands over the figure. */
export const Tile = steady(
  ({ name, about, value, shift = 0, class: look = "", label, disabled, onClick }: TileProps) => {
    const moved = shift > 0 ? "raised" : shift < 0 ? "lowered" : "";
    return (
      <button type="button" class={`tile ${look} ${moved}`} aria-label={label} disabled={disabled} onClick={onClick}>
        <span>
          {name} {about && <small>{about}</small>}
        </span>{" "}
        {value !== undefined && <b class={/[a-z]{3}/.test(`${value}`) ? "words" : undefined}>{value}</b>}
      </button>
    );
  },
);

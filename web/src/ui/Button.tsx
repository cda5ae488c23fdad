/** Buttons. Each is at least 44 pixels each way. */
import { Icon, type IconName } from "./Icon";

interface Props {
  icon: IconName;
  label: string;
  onClick(): void;
  class?: string;
  disabled?: boolean;
  /** For a button that switches something on and off. */
  isOn?: boolean;
}

/** An icon with its label. */
export function Button({ icon, label, onClick, class: name = "", disabled, isOn }: Props) {
  return (
    <button type="button" class={`button ${name}`} onClick={onClick} disabled={disabled} aria-pressed={isOn}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

export function IconButton({ icon, label, onClick, class: name = "", disabled, isOn }: Props) {
  return (
    <button
      type="button"
      class={`icon-button ${name}`}
      onClick={onClick}
      disabled={disabled}
      aria-pressed={isOn}
      aria-label={label}
      title={label}
    >
      <Icon name={icon} />
    </button>
  );
}

declare namespace Espruino {
  interface MenuValue {
    value?: any;
    min?: number;
    max?: number;
    step?: number;
    wrap?: boolean;
    format?: (value: any) => string;
    onchange?: (value: any) => void;
  }

  /** The key '' holds the title and other options. */
  type Menu = Record<string, (() => void) | MenuValue | Record<string, any> | undefined>;

  interface Utilities {
    /** Without a menu, it removes the one that is shown. */
    showMenu(menu?: Menu): any;
    showMessage(text: string, title?: string | { title?: string; img?: Image }): void;
    showAlert(text?: string, title?: string | object): Promise<void>;
    /** Gives the value of the button that was chosen. */
    showPrompt(
      text?: string,
      options?: { title?: string; buttons?: Record<string, unknown>; [other: string]: unknown },
    ): Promise<any>;
  }
}

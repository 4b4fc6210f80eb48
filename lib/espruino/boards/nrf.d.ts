declare namespace Espruino {
  interface Characteristic {
    value?: Data;
    maxLen?: number;
    readable?: boolean;
    writable?: boolean;
    notify?: boolean;
    indicate?: boolean;
    broadcast?: boolean;
    description?: string;
    security?: object;
    onWrite?: (event: { data: Bytes }) => void;
    onWriteDesc?: (event: { data: Bytes }) => void;
  }

  /** By the UUID of each service, and then of each characteristic. */
  type Services = Record<number | string, Record<number | string, Characteristic>>;

  /** Services with their data, or raw bytes. */
  type Advertisement = Record<number | string, Data | undefined> | ArrayLike<number>;

  interface AdvertisingOptions {
    name?: string;
    showName?: boolean;
    /** In milliseconds. */
    interval?: number;
    discoverable?: boolean;
    connectable?: boolean;
    scannable?: boolean;
    whenConnected?: boolean;
    manufacturer?: number | false;
    manufacturerData?: Data;
    phy?: string;
  }

  interface ScanOptions {
    filters?: object[];
    /** In milliseconds. */
    timeout?: number;
    active?: boolean;
    phy?: string;
  }

  interface FoundDevice {
    id: string;
    rssi: number;
    name?: string;
    services?: string[];
    serviceData?: Record<string, Bytes>;
    manufacturer?: number;
    manufacturerData?: Bytes;
    data: Bytes;
    /** As in Web Bluetooth. */
    gatt: any;
    on(event: string, listener: (...args: any[]) => void): void;
  }

  interface NrfEvents {
    connect: [address: string];
    disconnect: [reason: number];
    advertising: [isOn: boolean];
    error: [message: string];
    passkey: [passkey: string];
    bond: [status: string];
    security: [status: any];
    mtu: [bytes: number];
    HID: [leds: any];
    NFCon: [];
    NFCoff: [];
    NFCrx: [data: Bytes];
  }

  interface Nrf {
    setAdvertising(
      data: Advertisement | readonly Advertisement[],
      options?: AdvertisingOptions,
    ): void;
    getAdvertisingData(data: Advertisement, options?: AdvertisingOptions): Uint8Array;
    setScanResponse(data: Data): void;
    setServices(
      services?: Services,
      options?: {
        advertise?: (string | number)[];
        uart?: boolean;
        hid?: Data;
        [other: string]: unknown;
      },
    ): void;
    updateServices(services: Services): void;
    disconnect(): void;
    sleep(): void;
    wake(): void;
    restart(callback?: () => void): void;
    getAddress(isCurrent?: boolean): string;
    setAddress(address: string): void;
    /** In volts. */
    getBattery(): number;
    /** In dBm. */
    setTxPower(power: number): void;
    setLowPowerConnection(isLow: boolean): void;
    setConnectionInterval(ms: number | 'auto' | { minInterval: number; maxInterval: number }): void;
    getSecurityStatus(): { connected: boolean; advertising?: boolean; [other: string]: any };
    setRSSIHandler(callback?: (rssi: number) => void): void;

    setScan(callback?: (device: FoundDevice) => void, options?: ScanOptions): void;
    findDevices(callback: (devices: FoundDevice[]) => void, options?: ScanOptions | number): void;
    filterDevices(devices: FoundDevice[], filters: object[]): FoundDevice[];
    requestDevice(options?: ScanOptions): Promise<FoundDevice>;
    connect(address: string, options?: object): Promise<any>;
    sendHIDReport(report: Data, callback?: () => void): void;
    nfcURL(url?: string): void;
  }

  /** A board's `NRF`. The rarer of its members are untyped. */
  type NrfWith<Name extends string> = Emitter<NrfEvents> & {
    [Key in Name]: Key extends keyof Nrf ? Nrf[Key] : (...args: any[]) => any;
  };
}

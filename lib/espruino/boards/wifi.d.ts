declare namespace Espruino {
  interface Require {
    (name: 'Wifi'): Wifi;
  }

  interface Addresses {
    ip: string;
    netmask: string;
    gw: string;
    mac?: string;
  }

  type WifiDetails = Record<string, any>;
  type WifiDone = (error?: string | null) => void;

  interface WifiEvents {
    associated: [details: WifiDetails];
    connected: [addresses: Addresses];
    disconnected: [details: WifiDetails];
    auth_change: [details: WifiDetails];
    dhcp_timeout: [];
    sta_joined: [details: WifiDetails];
    sta_left: [details: WifiDetails];
    probe_recv: [details: WifiDetails];
  }

  interface Wifi extends Emitter<WifiEvents> {
    /** It calls back only if it connects. A failure gives the event `disconnected`. */
    connect(
      ssid: string,
      options?: { password?: string; [other: string]: unknown },
      callback?: WifiDone,
    ): void;
    disconnect(callback?: () => void): void;
    getIP(callback?: (...answer: any[]) => void): Addresses;
    getStatus(callback?: (status: WifiDetails) => void): WifiDetails;
    getDetails(callback?: (details: WifiDetails) => void): WifiDetails;
    scan(callback: (networks: WifiDetails[]) => void): void;
    ping(host: string, callback: (result: WifiDetails) => void): void;
    getHostByName(host: string, callback: (ip?: string) => void): void;
    getHostname(callback?: (name: string) => void): string;
    setHostname(name: string, callback?: () => void): void;
    setIP(addresses: Partial<Addresses>, callback?: WifiDone): void;
    setSNTP(server: string, hours: number | string): void;
    setConfig(settings: object): void;
    save(what?: 'clear'): void;
    restore(): void;

    startAP(ssid: string, options?: object, callback?: WifiDone): void;
    stopAP(callback?: () => void): void;
    getAPIP(callback?: (...answer: any[]) => void): Addresses;
    setAPIP(addresses: Partial<Addresses>, callback?: WifiDone): void;
    getAPDetails(callback?: (details: WifiDetails) => void): WifiDetails;
  }
}

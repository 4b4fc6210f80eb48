declare const ESP32: {
  reboot(): void;
  /** The program starts again as it wakes. */
  deepSleep(microseconds: number): void;
  deepSleepExt0(pin: Pin, level: number): void;
  deepSleepExt1(pins: readonly Pin[], mode: number): void;
  getWakeupCause(): number;
  getState(): {
    sdkVersion: string;
    freeHeap: number;
    minHeap: number;
    BLE: boolean;
    Wifi: boolean;
  };
  setAtten(pin: Pin, attenuation: number): void;
  /** These two restart the board. */
  enableBLE(isOn: boolean): void;
  enableWifi(isOn: boolean): void;
  setBLE_Debug(level: number): void;
  setOTAValid(isValid: boolean): void;
};

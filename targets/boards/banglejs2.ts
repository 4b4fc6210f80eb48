import { words } from '../../tools/text/words.ts';
import { named, numbered, type Board } from './board.ts';
import { BLUETOOTH_CLASSES, MENUS, NORDIC_NRF, NRF52, pinsThat } from './shared.ts';

/** From Espruino's description of the board. Its case is sealed, so it has no pads. */
export const BANGLEJS2: Board = {
  ...NRF52,
  key: 'banglejs2',
  id: 'BANGLEJS2',
  image: 'emulator_banglejs2.js',
  imageFolder: 'ide/emu',
  imageSign: 'jsGfxGetPtr',
  name: 'Bangle.js 2',
  storageBytes: 8_388_608,
  variables: 12_000,
  variableBytes: 14,
  hasUnicode: true,
  runsApps: true,
  // Its boot files keep the console off the screen.
  console: { linked: 'Bluetooth', alone: 'Bluetooth' },
  pads: {},
  innerPins: numbered('D', 0, 47),
  innerAbilities: pinsThat({ adc: true }, [...numbered('D', 2, 5), ...numbered('D', 28, 31)]),
  aliases: { BTN: 'D17', BTN1: 'D17', VIBRATE: 'D19' },
  somePins: ['BTN', 'VIBRATE'],
  buses: { ...NRF52.buses, Serial2: NRF52.buses.Serial1, Terminal: {} },
  modules: words('timer Flash Storage heatshrink crypto tensorflow locale Layout'),
  globals: {
    ...BLUETOOTH_CLASSES,
    // The LEDs are drawings, and the boot files make WIDGETS.
    ...named('g LED LED1 LED2 AES SWDCON TFMicroInterpreter Unistroke WIDGETS'),
    NRF: NORDIC_NRF,
    Bangle: words(`accelRd accelWr appRect barometerRd barometerWr beep buzz compassRd compassWr dbg
      drawWidgets factoryReset getAccel getCompass getGPSFix getHealthStatus getLCDMode getLogo
      getOptions getPressure getStepCount hrmRd hrmWr isBacklightOn isBarometerOn isCharging
      isCompassOn isGPSOn isHRMOn isLCDOn isLocked lcdWr load loadWidgets off project resetCompass
      setBacklight setBarometerPower setCompassPower setGPSPower setHRMPower setLCDBrightness
      setLCDMode setLCDOffset setLCDOverlay setLCDPower setLCDTimeout setLocked setOptions
      setPollInterval setStepCount setUI showClock showLauncher showLoadingScreen showRecoveryMenu
      showTestScreen softOff touchRd touchWr`),
  },
  additions: {
    E: [...MENUS, ...words('showScroller getBattery getVDDH setComparator')],
    Graphics: words(`blendColor drawCircleAA drawImages drawLineAA drawPolyAA fillPolyAA filter
      findFont setFont6x8 setFont6x15 setFont12x20 setFont14 setFont17 setFont22 setFont28`),
  },
  parts: ['lcd', 'touch', 'accelerometer', 'heart', 'battery', 'radio'],
  screen: { width: 176, height: 176, bpp: 3 },
  serialConsolePins: [],
};

// What a first screen shows only when something happens. Every other screen comes with all of it,
// since the fault to report may be the network.
import './fault-notice.ts';
import './offline/update-notice.ts';

export { showToast } from '../ui/toast-area.ts';

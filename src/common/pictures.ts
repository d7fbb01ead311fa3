/** Each is a card's picture, and what shows in the landscape once the measure is built. */
export const PICTURES = [
  ...(['levee', 'floodWall', 'mobileBarrier', 'dryPolder', 'dredging', 'culvert'] as const),
  ...(['raisedBridge', 'checkDams', 'ditch', 'pond', 'doorBoards', 'housing'] as const),
  ...(['pasture', 'grassedWaterway', 'swale', 'contourBank', 'cropRotation'] as const),
  ...(['coverCrops', 'stripCropping', 'orchard', 'farmShop'] as const),
  ...(['riverBends', 'streamBends', 'floodplain', 'wetland', 'hedges', 'newForest'] as const),
  ...(['mixedForest', 'forestTracks', 'leakyDams', 'natureTrail'] as const),
  ...(['floodPlan', 'siren', 'zoning', 'fireStation', 'inspection', 'landConsolidation'] as const),
  ...(['insurance', 'drill', 'workshops'] as const),
] as const;
export type Picture = (typeof PICTURES)[number];

export const ASSET_TYPES = ['device', 'user', 'cloudAsset'] as const;

export type AssetType = (typeof ASSET_TYPES)[number];

/** The kind of object behind each `assetType` of a link. */
export const KIND_OF_ASSET = { device: 'host', cloudAsset: 'cloud', user: 'user' } as const;

// An equirectangular projection, true to scale at the middle of the view, which is enough for a city or a region.
import type { Bounds } from "../types.ts";

export interface Size {
  width: number;
  height: number;
}

export interface Camera extends Size {
  lat: number;
  lng: number;
  /** Pixels for each degree of latitude. */
  zoom: number;
}

export const metresPerDegree = 111_195;
const clamp = (n: number, low: number, high: number) => Math.min(high, Math.max(low, n));
const clampZoom = (zoom: number) => clamp(zoom, 4, 200_000);
const squeeze = (lat: number) => Math.cos((clamp(lat, -80, 80) * Math.PI) / 180);

/** The closest view of the given size that holds the bounds. */
export function fit({ south, west, north, east }: Bounds, size: Size): Camera {
  const lat = (south + north) / 2;
  const across = size.width / ((east - west) * squeeze(lat));
  const down = size.height / (north - south);
  return { ...size, lat, lng: (west + east) / 2, zoom: clampZoom(Math.min(across, down)) };
}

export function project(camera: Camera, lng: number, lat: number): [x: number, y: number] {
  return [
    camera.width / 2 + (lng - camera.lng) * camera.zoom * squeeze(camera.lat),
    camera.height / 2 - (lat - camera.lat) * camera.zoom,
  ];
}

export function boundsOf({ lat, lng, zoom, width, height }: Camera): Bounds {
  const [dLat, dLng] = [height / 2 / zoom, width / 2 / zoom / squeeze(lat)];
  return {
    south: Math.max(-90, lat - dLat),
    west: Math.max(-180, lng - dLng),
    north: Math.min(90, lat + dLat),
    east: Math.min(180, lng + dLng),
  };
}

/** Looks dx pixels further right and dy further down, and magnifies by a factor. */
export function moved(camera: Camera, dx: number, dy: number, factor = 1): Camera {
  return {
    ...camera,
    lat: clamp(camera.lat - dy / camera.zoom, -85, 85),
    lng: clamp(camera.lng + dx / camera.zoom / squeeze(camera.lat), -180, 180),
    zoom: clampZoom(camera.zoom * factor),
  };
}

/** The longest round distance that fits in 100 pixels. */
export function scaleBar({ zoom }: Camera): { km: number; pixels: number } {
  const most = (100 / zoom) * metresPerDegree;
  const power = 10 ** Math.floor(Math.log10(most));
  const metres = ([5, 2].find((n) => n * power <= most) ?? 1) * power;
  return { km: metres / 1000, pixels: (metres / most) * 100 };
}

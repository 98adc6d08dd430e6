import { BufferAttribute, BufferGeometry, Color, Group, Mesh, PerspectiveCamera, Scene, SRGBColorSpace, Vector3, WebGLRenderer } from "three";
import type { ChunkMesh, Scenery } from "../../engine/types";
import type { Pose } from "../../state/focus";
import { DIRECTIONS } from "../camera";
import { keyName } from "../keys";
import { materials } from "./materials";

const SKY = new Vector3(0.74, 0.83, 0.93);
/** In its place under a roof, which coarse chunks do not show from below. */
const GLOOM = new Vector3(0.12, 0.08, 0.08);
/** Blocks a key press or a notch of the wheel; with Shift, so many times more. */
const STRIDE = 6;
const HURRY = 8;
/** Radians a pixel. */
const TURN = 0.004;
const CLIMBS: Record<string, number> = { e: 1, "+": 1, "=": 1, q: -1, "-": -1 };
const FARTHEST = 1_999_000_000;

/** A camera that flies among the chunks that it is handed. It renders only when something changed. */
export class Flyer {
  /** Called when the camera has moved or turned. */
  onMove = (): void => {};
  readonly far = { value: 1 };
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(55, 1, 0.5, 20_000);
  private readonly renderer: WebGLRenderer;
  private readonly sky = SKY.clone();
  private readonly materials = materials(this.sky, this.far);
  private readonly chunks = new Map<string, Group>();
  private readonly resizes = new ResizeObserver(() => this.redraw());
  private frame = 0;

  constructor(canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.renderer.setPixelRatio(devicePixelRatio);
    this.resizes.observe(canvas);
    canvas.onkeydown = (event) => this.key(event);
    canvas.onpointerdown = ({ pointerId }) => canvas.setPointerCapture(pointerId);
    canvas.onpointermove = (event) => event.buttons && this.turn(event);
    canvas.onwheel = (event) => this.move(event, new Vector3(0, 0, Math.sign(event.deltaY)).applyEuler(this.camera.rotation));
  }

  /** The block that the camera is in. */
  get place(): [x: number, y: number, z: number] {
    return this.camera.position.clone().floor().toArray();
  }

  get pose(): Pose {
    const { position, rotation } = this.camera;
    return [...position.toArray(), rotation.x, rotation.y];
  }

  begin([x, y, z, pitch, yaw]: Pose, isRoofed: boolean): void {
    this.scene.background = new Color().setRGB(...this.sky.copy(isRoofed ? GLOOM : SKY).toArray(), SRGBColorSpace);
    this.camera.rotation.set(pitch, yaw, 0, "YXZ");
    this.goTo([x, y, z]);
  }

  private goTo(place: [x: number, y: number, z: number]): void {
    this.camera.position.set(...place).clampScalar(-FARTHEST, FARTHEST);
    this.redraw();
    this.onMove();
  }

  show({ isNew, updates }: Scenery): void {
    if (isNew) [...this.chunks.keys()].forEach((key) => this.hide(key));
    for (const { hide, show } of updates) {
      hide.forEach((key) => this.hide(key));
      show.forEach((mesh) => this.add(mesh));
    }
    this.redraw();
  }

  dispose(): void {
    this.show({ isNew: true, updates: [] });
    cancelAnimationFrame(this.frame);
    this.resizes.disconnect();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  private add({ key, origin: [x, z], parts }: ChunkMesh<{ buffers: ArrayBuffer[] }>): void {
    this.hide(key);
    const group = new Group();
    for (const { surface, buffers } of parts) {
      const floats = (index: number, width: number) => new BufferAttribute(new Float32Array(buffers[index] ?? []), width);
      const bytes = (index: number) => new BufferAttribute(new Uint8Array(buffers[index] ?? []), 4, true);
      const geometry = new BufferGeometry().setIndex(new BufferAttribute(new Uint32Array(buffers[5] ?? []), 1));
      geometry.attributes = { position: floats(0, 3), normal: floats(1, 3), uv: floats(2, 2), tint: bytes(3), shade: bytes(4) };
      group.add(new Mesh(geometry, this.materials[surface]));
    }
    group.position.set(x, 0, z);
    this.scene.add(group);
    this.chunks.set(key, group);
  }

  private hide(key: string): void {
    this.chunks.get(key)?.removeFromParent().children.forEach((part) => (part as Mesh).geometry.dispose());
    this.chunks.delete(key);
  }

  private turn({ movementX, movementY }: PointerEvent): void {
    const { rotation } = this.camera;
    rotation.y += movementX * TURN;
    rotation.x = Math.max(-Math.PI / 2, Math.min(Math.PI / 2, rotation.x + movementY * TURN));
    this.redraw();
    this.onMove();
  }

  private key(event: KeyboardEvent): void {
    const name = keyName(event);
    const [[east, south] = [0, 0], up = 0] = [DIRECTIONS[name], CLIMBS[name]];
    const way = new Vector3(east, up, south).applyAxisAngle(new Vector3(0, 1, 0), this.camera.rotation.y);
    if (way.length() > 0 && !event.ctrlKey && !event.metaKey) this.move(event, way);
  }

  private move(event: KeyboardEvent | WheelEvent, way: Vector3): void {
    event.preventDefault();
    this.goTo(way.multiplyScalar(STRIDE * (event.shiftKey ? HURRY : 1)).add(this.camera.position).toArray());
  }

  private redraw(): void {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => {
      const canvas = this.renderer.domElement;
      this.renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
      this.camera.aspect = canvas.clientWidth / canvas.clientHeight;
      this.camera.updateProjectionMatrix();
      this.renderer.render(this.scene, this.camera);
      canvas.dataset.triangles = String(this.renderer.info.render.triangles);
    });
  }
}

import { Box3, DirectionalLight, HemisphereLight, type Material, Mesh, type Object3D, PerspectiveCamera, Scene, Sphere, Vector3, WebGLRenderer } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { DIRECTIONS } from "../camera";
import { keyName } from "../keys";

const KEY_TURN = Math.PI / 16;
/** From the model toward the camera, at first. */
const BEARING = new Vector3(0.25, 0.8, 0.9).normalize();
const MARGIN = 1.04;

/** One model that the user can circle. It renders only when something changed. */
export class Orbit {
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(35);
  private readonly renderer: WebGLRenderer;
  private readonly controls: OrbitControls;
  private readonly resizes = new ResizeObserver(() => this.redraw());
  private model: Object3D | null = null;
  private radius = 0;
  private frame = 0;

  constructor(canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.renderer.setPixelRatio(devicePixelRatio);
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.addEventListener("change", () => this.redraw());
    const sun = new DirectionalLight(0xfff4e0, 2);
    sun.position.set(-0.5, 1, 0.7);
    this.scene.add(sun, new HemisphereLight(0xdfeaff, 0x60584c, 1.5));
    this.resizes.observe(canvas);
    canvas.onkeydown = (event) => this.key(event);
  }

  async show(glb: ArrayBuffer): Promise<void> {
    const { scene: model } = await new GLTFLoader().parseAsync(glb, "");
    this.clear();
    this.scene.add((this.model = model));
    const box = new Box3().setFromObject(model);
    const { radius } = box.getBoundingSphere(new Sphere());
    // Another seed keeps the point of view; a map of another size or place gets its own.
    if (Math.abs(radius - this.radius) > radius / 4 || !box.containsPoint(this.controls.target)) {
      this.radius = radius;
      this.frameOn(box);
      Object.assign(this.camera, { near: radius / 100, far: radius * 40 });
      this.controls.update();
    }
    this.redraw();
  }

  dispose(): void {
    cancelAnimationFrame(this.frame);
    this.resizes.disconnect();
    this.clear();
    this.controls.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  /** Comes as near as shows the whole box. */
  private frameOn(box: Box3): void {
    const { camera, controls: { target } } = this;
    const { clientWidth, clientHeight } = this.renderer.domElement;
    box.getCenter(target);
    camera.position.copy(target).add(BEARING);
    camera.lookAt(target);
    const slope = Math.tan((camera.fov * Math.PI) / 360) / MARGIN;
    const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => new Vector3((bits & 1 ? box.min : box.max).x, (bits & 2 ? box.min : box.max).y, (bits & 4 ? box.min : box.max).z));
    const distances = corners.map((corner) => {
      const { x, y, z } = corner.sub(target).applyQuaternion(camera.quaternion.clone().invert());
      return z + Math.max(Math.abs(y), (Math.abs(x) * clientHeight) / clientWidth) / slope;
    });
    camera.position.copy(target).addScaledVector(BEARING, Math.max(...distances));
  }

  private clear(): void {
    this.model?.removeFromParent().traverse((part) => {
      if (!(part instanceof Mesh)) return;
      const { geometry, material } = part as Mesh;
      [geometry, material as Material].forEach((held) => held.dispose());
    });
  }

  private key(event: KeyboardEvent): void {
    const direction = DIRECTIONS[keyName(event)];
    if (direction) {
      this.controls.rotateLeft(direction[0] * KEY_TURN);
      this.controls.rotateUp(direction[1] * KEY_TURN);
    } else if (event.key === "+" || event.key === "=") this.controls.dollyIn(0.8);
    else if (event.key === "-") this.controls.dollyOut(0.8);
    else return;
    event.preventDefault();
  }

  private redraw(): void {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.render());
  }

  private render(): void {
    if (!this.model) return;
    const { clientWidth, clientHeight } = this.renderer.domElement;
    this.renderer.setSize(clientWidth, clientHeight, false);
    this.camera.aspect = clientWidth / clientHeight;
    this.camera.updateProjectionMatrix();
    this.renderer.render(this.scene, this.camera);
    this.renderer.domElement.dataset.triangles = String(this.renderer.info.render.triangles);
  }
}

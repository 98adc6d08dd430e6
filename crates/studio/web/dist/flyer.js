import{J as e,L as t,a as n,at as r,c as i,gt as a,it as o,o as s,ot as c,p as l,t as u}from"./three.module.js";import{a as d,n as f}from"./camera.js";var p=`
attribute vec4 tint;
attribute vec4 shade;
varying vec4 lit;
varying vec3 seen;
varying vec2 spot;

void main() {
  vec2 light = shade.rg * mix(shade.rg, vec2(1.0), 0.45);
  float sun = 0.7 + 0.42 * max(dot(normal, vec3(-0.48, 0.8, 0.36)), 0.0);
  // A designer must be able to see in a cave, and under a roof.
  vec3 sum = max(vec3(light.r * sun), vec3(1.0, 0.85, 0.62) * light.g + 0.3 * sun);
  lit = vec4(tint.rgb * sum * mix(0.6, 1.0, shade.b), tint.a);
  spot = uv;
  seen = (modelViewMatrix * vec4(position, 1.0)).xyz;
  gl_Position = projectionMatrix * vec4(seen, 1.0);
}`,m=`
uniform vec3 sky;
uniform float far;
varying vec4 lit;
varying vec3 seen;
varying vec2 spot;

void main() {
  #ifdef PLANT
  if (abs(fract(spot.x * 3.0) - 0.5) * 2.0 > spot.y * 1.3 - 0.3) discard;
  #endif
  gl_FragColor = vec4(mix(lit.rgb, sky, smoothstep(0.15 * far, far, length(seen))), lit.a);
}`;function h(e,t){let n=n=>new c({vertexShader:p,fragmentShader:m,uniforms:{sky:{value:e},far:t},defines:{PLANT:n===`plant`},transparent:n===`clear`||n===`fluid`,side:n===`plant`||n===`fluid`?2:0});return{solid:n(`solid`),cutout:n(`cutout`),plant:n(`plant`),clear:n(`clear`),fluid:n(`fluid`)}}var g=new a(.74,.83,.93),_=new a(.12,.08,.08),v=6,y=8,b=.004,x={e:1,"+":1,"=":1,q:-1,"-":-1},S=1999e6,C=class{onMove=()=>{};far={value:1};scene=new r;camera=new e(55,1,.5,2e4);renderer;sky=g.clone();materials=h(this.sky,this.far);chunks=new Map;resizes=new ResizeObserver(()=>this.redraw());frame=0;constructor(e){this.renderer=new u({canvas:e,antialias:!0}),this.renderer.setPixelRatio(devicePixelRatio),this.resizes.observe(e),e.onkeydown=e=>this.key(e),e.onpointerdown=({pointerId:t})=>e.setPointerCapture(t),e.onpointermove=e=>e.buttons&&this.turn(e),e.onwheel=e=>this.move(e,new a(0,0,Math.sign(e.deltaY)).applyEuler(this.camera.rotation))}get place(){return this.camera.position.clone().floor().toArray()}get pose(){let{position:e,rotation:t}=this.camera;return[...e.toArray(),t.x,t.y]}begin([e,t,n,r,a],s){this.scene.background=new i().setRGB(...this.sky.copy(s?_:g).toArray(),o),this.camera.rotation.set(r,a,0,`YXZ`),this.goTo([e,t,n])}goTo(e){this.camera.position.set(...e).clampScalar(-1999e6,S),this.redraw(),this.onMove()}show({isNew:e,updates:t}){e&&[...this.chunks.keys()].forEach(e=>this.hide(e));for(let{hide:e,show:n}of t)e.forEach(e=>this.hide(e)),n.forEach(e=>this.add(e));this.redraw()}dispose(){this.show({isNew:!0,updates:[]}),cancelAnimationFrame(this.frame),this.resizes.disconnect(),this.renderer.dispose(),this.renderer.forceContextLoss()}add({key:e,origin:[r,i],parts:a}){this.hide(e);let o=new l;for(let{surface:e,buffers:r}of a){let i=(e,t)=>new n(new Float32Array(r[e]??[]),t),a=e=>new n(new Uint8Array(r[e]??[]),4,!0),c=new s().setIndex(new n(new Uint32Array(r[5]??[]),1));c.attributes={position:i(0,3),normal:i(1,3),uv:i(2,2),tint:a(3),shade:a(4)},o.add(new t(c,this.materials[e]))}o.position.set(r,0,i),this.scene.add(o),this.chunks.set(e,o)}hide(e){this.chunks.get(e)?.removeFromParent().children.forEach(e=>e.geometry.dispose()),this.chunks.delete(e)}turn({movementX:e,movementY:t}){let{rotation:n}=this.camera;n.y+=e*b,n.x=Math.max(-Math.PI/2,Math.min(Math.PI/2,n.x+t*b)),this.redraw(),this.onMove()}key(e){let t=d(e),[[n,r]=[0,0],i=0]=[f[t],x[t]],o=new a(n,i,r).applyAxisAngle(new a(0,1,0),this.camera.rotation.y);o.length()>0&&!e.ctrlKey&&!e.metaKey&&this.move(e,o)}move(e,t){e.preventDefault(),this.goTo(t.multiplyScalar(v*(e.shiftKey?y:1)).add(this.camera.position).toArray())}redraw(){cancelAnimationFrame(this.frame),this.frame=requestAnimationFrame(()=>{let e=this.renderer.domElement;this.renderer.setSize(e.clientWidth,e.clientHeight,!1),this.camera.aspect=e.clientWidth/e.clientHeight,this.camera.updateProjectionMatrix(),this.renderer.render(this.scene,this.camera),e.dataset.triangles=String(this.renderer.info.render.triangles)})}};export{C as Flyer};
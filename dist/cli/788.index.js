"use strict";exports.id=788;exports.ids=[788];exports.modules={3708:(function(k,x,l){l.d(x,{EH:function(){return y},HU:function(){return h},jF:function(){return o}});var C=l(3342);var b=l(968);var O=l(6092);var T=l(
8390);const y=128*1024-1;const U="write A=x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x. A value of several lines goes between A<<END and END";const I="NODE_OPTIONS and names that star\
t with GITHUB_, RUNNER_ or ACTIONS_ belong to the runner, and cannot be set";function E(a){if(!O.nN.test(a.name)){return new C.HR(`it does not start with a variable name; ${U}`)}if((0,O.Bs)(a.name))return new C.
HR(I);return a.value.includes("\0")?new C.HR("the value has a NUL character"):a}function D(a){const c=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.exec(a);if(!c)return new C.HR(`it is not an edit; ${U}`);
const[p,v="",w,g]=c;return E({name:v,operator:g,delimiter:w,value:a.slice(p.length)})}function _(a){return/^[A-Za-z\d+/]+==?$/.test(a)&&/[a-z]/.test(a)&&/[A-Z\d]/.test(a)&&(a.length%4===0||a.length>16)}
function o(a){const c=a.split(/\r?\n/);const p=[];for(let v=0;v<c.length;v++){const[w,g]=[c[v]?.trim()??"",v+1];const[,A,M]=/^([^=<]*)<< *(\S+)$/.exec(w)??[];if(A!==void 0){do v++;while(v<c.length&&c[v]?.
trim()!==M);const R=c.slice(g,v).join("\n");const L=new C.HR("it starts a value of several lines, but no later line has just the word that follows <<");p.push({line:g,edit:v<c.length?E({name:A,operator:"",
delimiter:void 0,value:R}):L})}else if(p.length>0&&_(w)){p.push({line:g,edit:new C.HR(`it looks like the rest of the value above it; ${U}`)})}else if(w)p.push({line:g,edit:D(w)})}return p}function h(a,c,p){
const{operator:v,value:w,delimiter:g=p}=a;if(v==="")return w;if(v==="?")return c===void 0?w:void 0;const[A,M]=[(0,T.Mc)(c,g),(0,T.Mc)(w,g)];if(c===void 0&&(v==="-"||M.length===0))return void 0;if(v===
"^")return(0,b.Am)([...M,...A]).join(g);if(v==="+")return(0,b.Am)([...A,...M]).join(g);const R=new Set(M);return A.filter(L=>!R.has(L)).join(g)}}),8390:(function(k,x,l){l.d(x,{Mc:function(){return I},
TP:function(){return y},hS:function(){return E},iC:function(){return D},q0:function(){return U}});var C=l(968);var b=l(6906);var O=l(6092);var T=l(9628);const y="CMAKE_RIG_DETECTED";const U="variables";
function I(_,o){return(0,C.Am)((_??"").split(o)).filter(Boolean)}function E(_){const o=new Map(Object.entries(_.variables).map(([a,c])=>[(0,O.Ew)(_,a),c]));const{delimiter:h}=(0,b.wG)(_);for(const[a,c]of new URLSearchParams(
o.get(y))){const p=(0,O.Ew)(_,a);if(p==="PATH"){o.set(p,I(o.get(p),h).filter(v=>v!==c).join(h))}else if(o.get(p)===c)o.delete(p)}o.delete(y);return Object.fromEntries(o)}class D{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(o,h,a){
this.machine=o;this.inherited=h;this.preserved=new Set(a.map(c=>(0,O.Ew)(o,c)))}get(o){const h=(0,O.Ew)(this.machine,o);const a=this.preserved.has(h)||h==="PATH";return this.byName.get(h)?.value??(a?this.
inherited[o]:void 0)??this.machine.variables[h]}isEdited(o){return this.byName.get((0,O.Ew)(this.machine,o))?.source===U}set(o,h,a,c){const p=(0,O.Ew)(this.machine,o);if(this.preserved.has(p))return;this.
byName.set(p,{name:o,value:h,source:a,shown:c});if(p!=="PATH")this.detected.delete(o)}setDetected(o,h,a){if(!h||this.get(o)||this.preserved.has((0,O.Ew)(this.machine,o)))return;this.set(o,h,a,h);this.
detected.set(o,h)}prepend(o,h,a){const{delimiter:c}=(0,b.wG)(this.machine);const p=I(this.get(o),c);const v=this.byName.get(o);const w=`${h}${c}${v?.shown??"\u2026"}`;this.set(o,(0,C.Am)([h,...p]).join(
c),v?`${a}; ${v.source}`:a,w)}putOnPath(o,h){const{machine:a}=this;if(!a.files.isFolder(o)||(0,T.mY)(a,o))return;const c=(0,b.wG)(a);const p=(g,A)=>a.files.isProgram(c.join(g,(0,b.kX)(a,A)));const v=I(
this.get("PATH"),c.delimiter);const w=v.find(g=>p(g,h))===o||p(o,"python3");if(v.includes(o)&&w)return;this.prepend("PATH",o,`the toolkit's ${h}`);if(!v.includes(o)&&!this.preserved.has("PATH")){this.
detected.append("PATH",o)}}list(){const o=new URLSearchParams(this.detected);for(const[c,p]of new URLSearchParams(this.inherited[y])){if(c==="PATH"?!o.has(c,p):!this.byName.has((0,O.Ew)(this.machine,c))){
o.append(c,p)}}const h=o.size>0||this.inherited[y]!==void 0;const a={name:y,value:o.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...h?[a]:[]]}outdated(){return Object.keys(
this.inherited).filter(o=>o!==y&&this.get(o)===void 0)}}}),3507:(function(k,x,l){l.d(x,{V:function(){return U},r:function(){return T}});var C=l(968);var b=l(6906);const O=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in sys.argv[1:]:
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function T(I){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(I)}function y(I,E){return I.match(new RegExp(`(?<=^cmake-rig ${E} ).+`,"gm"))??[]}class U{inspection;program;packages;answer=(0,
C.RZ)(async()=>{if(this.program===void 0)return"";const E=await this.ask(this.program);if(!/^cmake-rig done\r?$/m.test(E.stdout)){this.inspection.probeFailed(this.program,E)}return E.stdout});anyTorchFolder=(0,
C.RZ)(async()=>{const{machine:E}=this.inspection;const D=this.program===void 0?(0,b.K7)(E,"python3")??(0,b.K7)(E,"python"):void 0;return y(D?(await this.ask(D)).stdout:await this.answer(),"torch")[0]});constructor(E,D,_){
this.inspection=E;this.program=D;this.packages=_}async foldersOf(...E){const D=await this.answer();return E.flatMap(_=>y(D,_))}async torch(){const{machine:E}=this.inspection;const D=(0,b.wG)(E);const _=(await this.
foldersOf("torch")).find(h=>E.files.isFolder(D.join(h,"lib")));if(!_)return void 0;const o=E.files.read(D.join(_,"version.py"))??"";return{libraries:D.join(_,"lib"),cudaVersion:/^cuda\b.*= *['"]([\d.]+)/m.
exec(o)?.[1]}}ask(E){const{machine:D}=this.inspection;const _=(0,b.wG)(D);const o=this.inspection.variable("PYTHONPATH")?.split(_.delimiter).filter(a=>_.isAbsolute(a));const h={...D.variables,PYTHONPATH:o?.
join(_.delimiter),PYTHONIOENCODING:"utf-8"};return D.probe(E,["-c",O,"torch",...this.packages],h)}}}),3336:(function(k,x,l){l.d(x,{i:function(){return _},r:function(){return D}});var C=l(2869);var b=l(
3342);var O=l(5324);var T=l(6906);var y=l(3708);var U=l(3507);var I=l(7158);var E=l(6495);function D(o){const h=o.map(c=>E.c.find(p=>p.spellArch(c)));const[a]=h;if(!a||h.includes(void 0)){const c=(0,O.
TL)(o[h.indexOf(void 0)]??"");return new b.HR(`${c} is not an architecture such as 80, 8.6+PTX, 90a, 100f or gfx942`)}return h.every(c=>c===a)?a:new b.HR("it mixes the architectures of two vendors")}function _(o,h){
const{settings:a,command:[c=""]=[]}=h;const p=(0,I.s)(h);const v=(0,I.P)(a.options,p.options);const w=[...p.problems,...v.problems];const g=(S,j)=>{if(!(j instanceof b.HR))return j;w.push((0,C.z3)("ba\
d-usage",j.about(S)));return void 0};const A=(0,y.jF)(a.variables).flatMap(({line:S,edit:j})=>g(`variables, line ${S}`,j)??[]);const M=a["gpu-archs"].map(S=>S.toLowerCase());const R=M.length>0?g("gpu-\
archs",D(M)):void 0;const L=a["gpu-vendor"];if(R&&L!=="auto"&&L!==R.name){g("gpu-archs",new b.HR(`they are ${R.name}'s, but gpu-vendor is ${L}`))}const G=(0,U.r)(c)?(0,T.Kp)(o,c):void 0;const H=a.python;
const B=H&&g("python",(0,T.Kp)(o,H)??new b.HR(`there is no program ${(0,O.TL)(H)}`));if(!H&&!G&&a["library-path"].includes("torch")){g("library-path",new b.HR("torch needs the python input, to know wh\
ose torch is meant"))}if(w.length>0)return w;const V=G??B;return{...h,vendors:R?[R]:E.c.filter(({name:S})=>L==="auto"||L===S),archs:R&&M,python:V,runsPython:!!G,options:v.settings,edits:A}}}),6495:(function(k,x,l){
l.d(x,{c:function(){return Ot}});var C=l(682);var b=l(4813);var O=l(3515);;const T=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/;const y=new Map([["a",{arch:90,version:"12.0"}],
["f",{arch:100,version:"12.9"}]]);const U=[32,53,62,72,87,88,101,110];const I=new Map([[101,110],[110,101]]);function E(t){const[,s="",e="",n="",i=""]=T.exec(t.toLowerCase())??[];const r=Number(s+e);if(r<
(y.get(n)?.arch??30))return void 0;return{number:r,variant:n,code:i==="+ptx"?"":i,hasPtx:i!==""&&i!=="-real"}}function D({number:t,variant:s,code:e}){return`${t}${s}${e}`}function _(t){const s=E(t);return s&&
D(s)}function o({number:t,variant:s,hasPtx:e}){return`${Math.floor(t/10)}.${t%10}${s==="a"?"a":""}${e?"+PTX":""}`}const h=[[30,0,10],[35,0,11],[37,0,11],[50,0,12],[52,0,12],[53,0,12],[60,8,12],[61,8,12],
[62,8,12],[70,9,12],[72,9,12],[75,10,13],[80,11,13]];function a(t){if(!(Number.parseFloat(t)<11.1))return void 0;const s=Number.parseInt(t,10);return h.filter(([,e,n])=>e<=s&&s<=n).map(([e])=>e)}function c(t,s){
const e=[s.number,I.get(s.number)].find(n=>n&&t.includes(n));return e?{...s,number:e}:void 0}function p(t,s){const e=Math.max(...t.filter(n=>n<s.number&&!U.includes(n)));return e>0?{number:e,variant:"",
code:"",hasPtx:true}:void 0}function v(t,s){const[e,n]=[E(t),Number(s)];if(!e||c([n],e))return true;if(e.number>n||e.variant==="a")return false;const i=e.variant==="f"||e.code==="-real";return!i||Math.
floor(e.number/10)===Math.floor(n/10)}var w=l(968);var g=l(5324);var A=l(6906);var M=l(5512);var R=l(3807);;const L=new Map([["210","53"],["186","62"],["194","72"],["234","87"],["23x","87"],["264","11\
0"]]);const G=new Map([["36","87"],["38","110"]]);function H({machine:{files:t}}){const s=t.read("/etc/nv_tegra_release");const e=/nvidia,tegra(\w+)/.exec(t.read("/proc/device-tree/compatible")??"")?.[1];
const n=s!==void 0||t.exists("/dev/nvhost-ctrl-gpu");if(!n)return[];const i=L.get(e??"")??G.get(/^# R(\d+)/.exec(s??"")?.[1]??"");const r=t.read("/proc/device-tree/model")?.replaceAll("\0","").trim()??
"NVIDIA Jetson";return[{id:"0",name:r,arch:i,uuid:void 0,instances:[]}]};function B(t){return!/^\s*(?:GPU|MIG)-/.test(t)}function V(t,s,e){const n=B(t);const i=(0,M.P$)(t,r=>{if(!n)return B(r)?void 0:
e(r.trim());return s[Number.parseInt(r,10)]});return new Set(i).size===i.length?i:[]};const S=["index","uuid","compute_cap","driver_version","memory.total","name"];const j="it needs a reset";const z=[
["pstate",/is lost|Unknown Error/i,"the driver cannot reach it"],["pstate",/requires reset/i,j],["gpu_recovery_action",/reset|reboot/i,j],["reset_status.reset_required",/^Yes$/i,j],["fabric.state",/^In Progress$/i,
"the fabric manager has not finished setting it up"],["compute_mode",/^Prohibited$/i,"its compute mode is Prohibited"]];const q=["index",...new Set(z.map(([t])=>t)),"mig.mode.current","memory.used"];const Y={
badArgument:2,noDevices:6};const tt=/^Unable to determine the device handle for .*/gim;async function W(t,s,e){const n=await t.ask(s,`--query-gpu=${e.join(",")}`,"--format=csv,noheader,nounits");const i=/Field "(.+?)" is not a valid field/.
exec(n.stdout+n.stderr)?.[1]??"";if(n.status===Y.badArgument&&e.includes(i)){return W(t,s,e.filter(m=>m!==i))}const r=n.stdout.split("\n").flatMap(m=>{const d=m.split(",").map(f=>f.trim());if(d.length<
e.length||!/^\d{1,4}$/.test(d[0]??""))return[];return new Map(e.map((f,P)=>[f,d.slice(P,f==="name"?void 0:P+1).join(", ")]))});return{rows:r,answer:n}}function et(t){return new Map(t.split(/^(?=\S)/m).
map(s=>[/^GPU (\d+):/.exec(s)?.[1]??"",[...s.matchAll(/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/gm)].map(([,e="",n=""])=>({profile:e,uuid:n}))]))}function nt(t,s,e){const n=(P,u)=>u.exec(t.get(P)??s?.get(
P)??"")?.[0];const i=[...t.values()].some(P=>/GPU is lost/i.test(P));const r=n("memory.total",/^\d+/);const m=n("memory.used",/^\d+/);const d={id:t.get("index")??"",name:t.get("name")??"",arch:n("comp\
ute_cap",/^\d{1,2}\.\d$/)?.replace(".",""),obstacle:i?"the driver cannot reach it":z.find(([P,u])=>n(P,u))?.[2],isExclusive:n("compute_mode",/^Exclusive/i)!==void 0};const f=e.length===0&&n("mig.mode.\
current",/^Enabled$/i);return{...d,obstacle:d.obstacle??(f?"it is in MIG mode and has no instance":void 0),uuid:n("uuid",/^GPU-[\w-]+$/),memoryMiB:r?Number(r):void 0,index:Number(d.id),usedMemory:r&&m?
Number(m)/Number(r):void 0,driver:n("driver_version",/^\d+(?:\.\d+)+$/),instances:e.map(({profile:P,uuid:u})=>({...d,name:`${d.name} MIG ${P}`,uuid:u,id:u,isSolitary:true}))}}function st(t,s){const e=Math.
max(t.length+s.length,...t.map(({id:i})=>Number(i)+1));const n=s.toReversed();return Array.from({length:e},(i,r)=>{const m=String(r);const d=()=>({id:m,name:"unknown card",arch:void 0,uuid:void 0,instances:[],
obstacle:`the driver cannot reach it (${n.pop()?.trim()??"it is not listed"})`});return t.find(f=>f.id===m)??d()})}async function rt(t,s){const[{rows:e,answer:n},i,r]=await Promise.all([W(t,s,S),W(t,s,
q),t.ask(s,"-L")]);const m=et(r.stdout);const d=e.map(u=>{const $=u.get("index")??"";return nt(u,i.rows.find(X=>X.get("index")===$),m.get($)??[])});const f=`${n.stdout}
${n.stderr}`.match(tt)??[];const P=f.length===0&&(n.status===Y.noDevices||n.status===0&&/^(?:No devices.*)?$/.test(n.stdout.trim()));if(d.length===0){if(!P)t.driverFailed(t.describeFailure("nvidia-smi",
n));return[]}if(n.status!==0&&f.length===0){t.probeFailed("nvidia-smi",{...n,stdout:n.stdout.replace(/^\d+,.*\n?/gm,"")})}return f.length>0?st(d,f):d};const it="/usr/lib/wsl/lib/nvidia-smi";function ot(t,s){
if(s===void 0){return t.flatMap(r=>r.instances.length>0?r.instances:r)}const e=r=>r.instances[0]??r;const n=t.flatMap(r=>r.instances);const i=(0,w.x)(r=>{const m=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(r)?.[1];
const d=(0,M.hR)(t,m??r);return(0,M.hR)(n,r)??(d&&(m?{...e(d),uuid:r}:e(d)))});return V(s,t.map(e),i)}function at(t,s,e){const n=`CUDA_VISIBLE_DEVICES hides all ${(0,g.hS)(e,"NVIDIA GPU")}.`;if((0,M.BX)(
s))t.note(n);else{t.warn(n,"CUDA stops at the first entry that names no GPU, and sees none if an entry repeats.")}}async function ct(t){const{machine:s}=t;const e=(0,A.K7)(s,"nvidia-smi")??[it].find(u=>s.
files.isProgram(u));const n=e?await rt(t,e):H(t);if(n.length===0)return void 0;const i={source:e?"nvidia-smi":"Jetson",driver:n.find(({driver:u})=>u)?.driver};const r=s.variables.CUDA_VISIBLE_DEVICES;
const m=ot(n,r);if(r!==void 0&&m.length===0)at(t,r,n.length);const d=s.variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"&&(0,w.Am)(n.map(({name:u,arch:$})=>`${u} ${$??""}`)).length>1;const f=(0,w.Am)((0,R.d)(
n));if(r!==void 0&&B(r)&&d&&m.length>0&&m.length<n.length){const u=r.split(",").map(K=>K.trim());const $=f.length>1;if($){t.warn(`The GPUs differ, so the indexes in CUDA_VISIBLE_DEVICES may mean any o\
f them. All their architectures are built for.`,"Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.")}const X=m.map((K,Ct)=>({...K,id:u[Ct]??K.id,arch:$?void 0:K.arch}));return{...i,visible:X,
archs:f}}const P=d||!B(r??"")||n.some(({obstacle:u,instances:$})=>u??$.length>0);return{...i,visible:m.map(u=>({...u,id:(P?u.uuid:void 0)??u.id})),archs:(0,R.d)(m)}}var dt=l(2317);var N=l(9628);;const ut=new Map(
[[11,450],[12,525],[13,580]]);function lt({machine:t},s,{root:e,source:n,compiler:i}){for(const r of["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"]){s.setDetected(r,e,n)}s.setDetected("CUDACXX",i,n);if(i)
s.putOnPath((0,A.wG)(t).dirname(i),"nvcc")}function ht(t,s,e){if(!e?.archs)return s;const{archs:n,version:i,root:r}=e;const m=`CUDA ${i??r} cannot compile for architecture ${s.number}${s.variant}`;const d=c(
n,s);const f=y.get(s.variant)?.version;if(d&&f&&i&&(0,N.Zy)(i,f)<0){t.warn(`${m}, so ${d.number} stands in for it.`,`That suffix needs CUDA ${f} or later.`);return{...d,variant:""}}if(d)return d;const P=p(
n,s);if(!P)t.warn(`${m}, so it is left out.`,"That GPU needs an older toolkit.");else{const u="The driver then compiles kernels at start-up. A newer toolkit avoids that.";t.warn(`${m}, so ${P.number} \
with PTX stands in for it.`,u)}return P}async function ft({machine:t},s,{python:e,toolkit:n}){const i=await e.anyTorchFolder();const r=i&&t.files.read((0,A.wG)(t).join(i,"utils","cpp_extension.py"));const m=/supported_arches\s*=\s*\[([^\]]*)\]/.
exec(r??"")?.[1]?.match(/\d+\.\d\w?/g);const d=(m??[]).flatMap(u=>E(u)??[]);const f=d.map(({number:u})=>u).filter(u=>n?.archs?.includes(u)??true);const P=s.flatMap(u=>{if(d.length===0||d.some($=>$.number===
u.number&&$.variant===u.variant)){return u}return f.includes(u.number)?{...u,variant:""}:p(f,u)??[]}).map(o);return P.filter(u=>!P.includes(`${u}+PTX`))}function mt(t,{driver:s,toolkit:e}){const n=e?.
version??"";const i=ut.get(Number.parseInt(n,10))??0;if(!s||Number.parseInt(s,10)>=i)return;t.warn(`CUDA ${n} needs driver ${i} or later, but the driver is ${s}.`,"Its programs run only with a forward\
-compatibility package.")}async function pt(t,s,e){const n=e.archs.flatMap(r=>E(r)??[]).flatMap(r=>ht(t,r,e.toolkit)??[]);if(e.isRequested&&n.length===0){t.fail("gpu-archs: the toolkit can compile for\
 none of them.")}const i={CUDAARCHS:n.map(D),TORCH_CUDA_ARCH_LIST:await ft(t,n,e)};for(const[r,m]of Object.entries(i)){(0,dt.hn)(t,s,e,{name:r,archs:m,spell:_})}mt(t,e);return i.CUDAARCHS};const vt="/\
usr/lib/nvidia-cuda-toolkit";function Z({machine:t},s){const e=(0,A.wG)(t);const n=t.files.realPath(s);const i=e.dirname(n)===t.files.realPath(e.dirname(s));return i||e.basename(n)!==e.basename(s)?s:n}
function F(t,s){const{machine:e}=t;const n=(0,A.wG)(e).join(s,"bin",(0,A.kX)(e,"nvcc"));return e.files.isProgram(n)?Z(t,n):void 0}async function J(t,s){const e=(0,A.wG)(t.machine);const n=Z(t,s);const{
stdout:i,stderr:r}=await t.ask(n,"-v","__cmake_rig__");const m=/^#\$ TOP=(.+?)\r?$/m.exec(`${i}
${r}`)?.[1];const d=m&&e.resolve(m).replace(/[/\\]targets[/\\][^/\\]+$/,"");const f=d&&!d.startsWith(vt)&&F(t,d);return f?d:e.resolve(n,"..","..")}async function Et(t){const s=(0,N.EA)(t,["CUDA_HOME",
"CUDAToolkit_ROOT"]);const e=t.variable("CUDACXX");if(e){const n=(0,A.Kp)(t.machine,e)??(0,A.Kp)(t.machine,e.split(" -",1).join(""));if(!n){t.fail(`CUDACXX=${(0,g.TL)(e)} is not a program that exists.`,
"Correct it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(n)){s.push({root:await J(t,n),source:"CUDACXX"})}}(0,N.Bz)(t,s);return[...s,...(0,N.EA)(t,["CUDA_PATH"])][0]}async function Q(t,s){const{machine:e}=t;
const n=(0,A.wG)(e);const i=(0,A.K7)(e,"nvcc");if(i)return{root:await J(t,i),source:"nvcc on PATH"};const r=t.variable("CONDA_PREFIX");const m=t.variable("PROGRAMFILES")??"C:\\Program Files";const d=e.
platform==="win32"?(0,N.ll)(e,n.join(m,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...(0,N.ll)(e,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(r?[r,n.join(r,"Library")]:[]).map(
f=>({root:f,source:"CONDA_PREFIX"})),...(await s.foldersOf("nvidia")).flatMap(f=>(0,N.ll)(e,f,/^cu\d+$/)).map(f=>({root:f,source:"pip"})),...d.map(f=>({root:f,source:"its usual folder"}))].find(({root:f})=>F(
t,f))}function _t({machine:t},s){const e=n=>t.files.read((0,A.wG)(t).join(s,n))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(e("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(e(
"version.txt"))?.[1]}async function At(t,s){const[e,n]=await Promise.all([t.ask(s,"--version"),t.ask(s,"--list-gpu-arch")]);const i=/\bV(\d+\.\d+[\d.]*)/.exec(e.stdout)?.[1];if(!i)t.probeFailed(s,e);const r=n.
stdout.match(/(?<=^compute_)\d+/gm)?.map(Number);return{version:i,archs:r??a(i??"")}}function gt({machine:t},s){const{files:e}=t;const n=(0,A.wG)(t);const i=[s,...(0,N.ll)(t,n.join(s,"targets"),/-linux$/)];
const r=(d,f)=>d.flatMap(P=>f.map(u=>n.join(P,u)));const m=t.platform==="win32"?r([s],["bin/x64","bin"]):[...r([s],["lib64"]),...r(i.toReversed(),["lib"])];return{include:r(i,["include"]).find(d=>e.isFile(
n.join(d,"cuda_runtime.h"))),libraries:m.find(d=>e.list(d).some(f=>/^(?:libcudart\.so|cudart64_)/.test(f)))}}function Dt({machine:t},s){const[,e,n=""]=/^(.+)\/cuda(\/[\d.]+)?$/.exec(s)??[];return[`${e??
""}/math_libs${n}/lib64`].filter(i=>e&&t.files.isFolder(i))}async function Pt(t,s){if((0,A.K7)(t.machine,"nvidia-smi"))void s.anyTorchFolder();let e=await Et(t)??await Q(t,s);if(e&&!F(t,e.root)&&(0,A.
K7)(t.machine,"nvcc")){t.warn(`${e.source} names ${e.root}, which has no nvcc. The one on PATH is used for what the job leaves unset.`);e=await Q(t,s)}if(!e)return void 0;const n=F(t,e.root);const i=n?
await At(t,n):void 0;const r=i?.version??_t(t,e.root);return{...e,compiler:n,version:r,archs:i?.archs,...gt(t,e.root),moreLibraries:Dt(t,e.root)}};const bt={name:"nvidia",toolkitName:"CUDA",language:"\
CUDA",deviceVariables:["CUDA_VISIBLE_DEVICES","CUDA_DEVICE_ORDER"],masks:{mask:"CUDA_VISIBLE_DEVICES",innerMasks:[]},findDevices:ct,rootVariables:["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"],pythonPackages:[
"nvidia"],findToolkit:Pt,exportToolkit:lt,openMpFolders:()=>[],spellArch:_,archVariable:"CUDAARCHS",exportArchs:pt,runsOn:v,switches:t=>["WITH_GPU",...(0,O.Jb)(t).cuda],moreArchEntries:[]};;const wt={
nvidia:bt,amd:b.T};const Ot=C.M.map(t=>wt[t])}),3589:(function(k,x,l){l.d(x,{o:function(){return O}});var C=l(7598);var b=l.n(C);function O(T,y){return(0,C.createHash)("sha256").update(T).digest("hex").
slice(0,y)}})};;

"use strict";exports.id=336;exports.ids=[336];exports.modules={3708:(function(k,L,m){m.d(L,{EH:function(){return y},HU:function(){return v},jF:function(){return o}});var I=m(3342);var w=m(968);var O=m(6092);var x=m(
8390);const y=128*1024-1;const U="write A=x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x. A value of several lines goes between A<<END and END";const T="NODE_OPTIONS and names that star\
t with GITHUB_, RUNNER_ or ACTIONS_ belong to the runner, and cannot be set";function E(a){if(!O.nN.test(a.name)){return new I.HR(`it does not start with a variable name; ${U}`)}if((0,O.Bs)(a.name))return new I.
HR(T);return a.value.includes("\0")?new I.HR("the value has a NUL character"):a}function P(a){const c=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.exec(a);if(!c)return new I.HR(`it is not an edit; ${U}`);
const[h,l="",A,D]=c;return E({name:l,operator:D,delimiter:A,value:a.slice(h.length)})}function g(a){return/^[A-Za-z\d+/]+==?$/.test(a)&&/[a-z]/.test(a)&&/[A-Z\d]/.test(a)&&(a.length%4===0||a.length>16)}
function o(a){const c=a.split(/\r?\n/);const h=[];for(let l=0;l<c.length;l++){const[A,D]=[c[l]?.trim()??"",l+1];const[,_,C]=/^([^=<]*)<< *(\S+)$/.exec(A)??[];if(_!==void 0){do l++;while(l<c.length&&c[l]?.
trim()!==C);const M=c.slice(D,l).join("\n");const R=new I.HR("it starts a value of several lines, but no later line has just the word that follows <<");h.push({line:D,edit:l<c.length?E({name:_,operator:"",
delimiter:void 0,value:M}):R})}else if(h.length>0&&g(A)){h.push({line:D,edit:new I.HR(`it looks like the rest of the value above it; ${U}`)})}else if(A)h.push({line:D,edit:P(A)})}return h}function v(a,c,h){
const{operator:l,value:A,delimiter:D=h}=a;if(l==="")return A;if(l==="?")return c===void 0?A:void 0;const[_,C]=[(0,x.Mc)(c,D),(0,x.Mc)(A,D)];if(c===void 0&&(l==="-"||C.length===0))return void 0;if(l===
"^")return(0,w.Am)([...C,..._]).join(D);if(l==="+")return(0,w.Am)([..._,...C]).join(D);const M=new Set(C);return _.filter(R=>!M.has(R)).join(D)}}),8390:(function(k,L,m){m.d(L,{Mc:function(){return T},
TP:function(){return y},hS:function(){return E},iC:function(){return P},q0:function(){return U}});var I=m(968);var w=m(6906);var O=m(6092);var x=m(9628);const y="CMAKE_RIG_DETECTED";const U="variables";
function T(g,o){return(0,I.Am)((g??"").split(o)).filter(Boolean)}function E(g){const o=new Map(Object.entries(g.variables).map(([a,c])=>[(0,O.Ew)(g,a),c]));const{delimiter:v}=(0,w.wG)(g);for(const[a,c]of new URLSearchParams(
o.get(y))){const h=(0,O.Ew)(g,a);if(h==="PATH"){o.set(h,T(o.get(h),v).filter(l=>l!==c).join(v))}else if(o.get(h)===c)o.delete(h)}o.delete(y);return Object.fromEntries(o)}class P{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(o,v,a){
this.machine=o;this.inherited=v;this.preserved=new Set(a.map(c=>(0,O.Ew)(o,c)))}get(o){const v=(0,O.Ew)(this.machine,o);const a=this.preserved.has(v)||v==="PATH";return this.byName.get(v)?.value??(a?this.
inherited[o]:void 0)??this.machine.variables[v]}isEdited(o){return this.byName.get((0,O.Ew)(this.machine,o))?.source===U}set(o,v,a,c){const h=(0,O.Ew)(this.machine,o);if(this.preserved.has(h))return;this.
byName.set(h,{name:o,value:v,source:a,shown:c});if(h!=="PATH")this.detected.delete(o)}setDetected(o,v,a){if(!v||this.get(o)||this.preserved.has((0,O.Ew)(this.machine,o)))return;this.set(o,v,a,v);this.
detected.set(o,v)}prepend(o,v,a){const{delimiter:c}=(0,w.wG)(this.machine);const h=T(this.get(o),c);const l=this.byName.get(o);const A=`${v}${c}${l?.shown??"\u2026"}`;this.set(o,(0,I.Am)([v,...h]).join(
c),l?`${a}; ${l.source}`:a,A)}putOnPath(o,v){const{machine:a}=this;if(!a.files.isFolder(o)||(0,x.mY)(a,o))return;const c=(0,w.wG)(a);const h=(D,_)=>a.files.isProgram(c.join(D,(0,w.kX)(a,_)));const l=T(
this.get("PATH"),c.delimiter);const A=l.find(D=>h(D,v))===o||h(o,"python3");if(l.includes(o)&&A)return;this.prepend("PATH",o,`the toolkit's ${v}`);if(!l.includes(o)&&!this.preserved.has("PATH")){this.
detected.append("PATH",o)}}list(){const o=new URLSearchParams(this.detected);for(const[c,h]of new URLSearchParams(this.inherited[y])){if(c==="PATH"?!o.has(c,h):!this.byName.has((0,O.Ew)(this.machine,c))){
o.append(c,h)}}const v=o.size>0||this.inherited[y]!==void 0;const a={name:y,value:o.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...v?[a]:[]]}outdated(){return Object.keys(
this.inherited).filter(o=>o!==y&&this.get(o)===void 0)}}}),3507:(function(k,L,m){m.d(L,{V:function(){return U},r:function(){return x}});var I=m(968);var w=m(6906);const O=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in sys.argv[1:]:
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function x(T){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(T)}function y(T,E){return T.match(new RegExp(`(?<=^cmake-rig ${E} ).+`,"gm"))??[]}class U{inspection;program;packages;answer=(0,
I.RZ)(async()=>{if(this.program===void 0)return"";const E=await this.ask(this.program);if(!/^cmake-rig done\r?$/m.test(E.stdout)){this.inspection.probeFailed(this.program,E)}return E.stdout});anyTorchFolder=(0,
I.RZ)(async()=>{const{machine:E}=this.inspection;const P=this.program===void 0?(0,w.K7)(E,"python3")??(0,w.K7)(E,"python"):void 0;return y(P?(await this.ask(P)).stdout:await this.answer(),"torch")[0]});constructor(E,P,g){
this.inspection=E;this.program=P;this.packages=g}async foldersOf(...E){const P=await this.answer();return E.flatMap(g=>y(P,g))}async torch(){const{machine:E}=this.inspection;const P=(0,w.wG)(E);const g=(await this.
foldersOf("torch")).find(v=>E.files.isFolder(P.join(v,"lib")));if(!g)return void 0;const o=E.files.read(P.join(g,"version.py"))??"";return{libraries:P.join(g,"lib"),cudaVersion:/^cuda\b.*= *['"]([\d.]+)/m.
exec(o)?.[1]}}ask(E){const{machine:P}=this.inspection;const g=(0,w.wG)(P);const o=this.inspection.variable("PYTHONPATH")?.split(g.delimiter).filter(a=>g.isAbsolute(a));const v={...P.variables,PYTHONPATH:o?.
join(g.delimiter),PYTHONIOENCODING:"utf-8"};return P.probe(E,["-c",O,"torch",...this.packages],v)}}}),3336:(function(k,L,m){m.d(L,{"in":function(){return v},r2:function(){return P}});var I=m(2869);var w=m(
3342);var O=m(5324);var x=m(6906);var y=m(3708);var U=m(3507);var T=m(7158);var E=m(6495);function P(a){const c=a.map(l=>E.c.find(A=>A.spellArch(l)));const[h]=c;if(!h||c.includes(void 0)){const l=(0,O.
TL)(a[c.indexOf(void 0)]??"");return new w.HR(`${l} is not an architecture such as 80, 8.6+PTX, 90a, 100f or gfx942`)}return c.every(l=>l===h)?h:new w.HR("it mixes the architectures of two vendors")}const g=(a,c)=>(0,
I.z3)("bad-usage",c.about(a));function o(a){const{settings:c}=a;const h=(0,T.s)(a);const l=(0,T.P)(c.options,h.options);const A=[...h.problems,...l.problems];const D=(S,N)=>{if(!(N instanceof w.HR))return N;
A.push(g(S,N));return void 0};const _=(0,y.jF)(c.variables).flatMap(({line:S,edit:N})=>D(`variables, line ${S}`,N)??[]);const C=c["gpu-archs"].map(S=>S.toLowerCase());const M=C.length>0?D("gpu-archs",
P(C)):void 0;const R=c["gpu-vendor"];if(M&&R!=="auto"&&R!==M.name){D("gpu-archs",new w.HR(`they are ${M.name}'s, but gpu-vendor is ${R}`))}return{vendors:M?[M]:E.c.filter(({name:S})=>R==="auto"||R===S),
archs:M&&C,options:l.settings,edits:_,problems:A}}function v(a,c){const{settings:h,command:[l=""]=[]}=c;const{problems:A,...D}=o(c);const _=(0,U.r)(l)?(0,x.Kp)(a,l):void 0;const C=h.python;const M=C&&
(0,x.Kp)(a,C);if(C&&!M){A.push(g("python",new w.HR(`there is no program ${(0,O.TL)(C)}`)))}if(!C&&!_&&h["library-path"].includes("torch")){const R=new w.HR("torch needs the python input, to know whose\
 torch is meant");A.push(g("library-path",R))}if(A.length>0)return A;return{...c,...D,python:_??M,runsPython:Boolean(_)}}}),6495:(function(k,L,m){m.d(L,{c:function(){return Ct}});var I=m(682);var w=m(
4813);var O=m(3515);;const x=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/;const y=new Map([["a",{arch:90,version:"12.0"}],["f",{arch:100,version:"12.9"}]]);const U=[32,53,62,72,
87,88,101,110];const T=new Map([[101,110],[110,101]]);function E(t){const[,s="",e="",n="",i=""]=x.exec(t.toLowerCase())??[];const r=Number(s+e);if(r<(y.get(n)?.arch??30))return void 0;return{number:r,
variant:n,code:i==="+ptx"?"":i,hasPtx:i!==""&&i!=="-real"}}function P({number:t,variant:s,code:e}){return`${t}${s}${e}`}function g(t){const s=E(t);return s&&P(s)}function o({number:t,variant:s,hasPtx:e}){
return`${Math.floor(t/10)}.${t%10}${s==="a"?"a":""}${e?"+PTX":""}`}const v=[[30,0,10],[35,0,11],[37,0,11],[50,0,12],[52,0,12],[53,0,12],[60,8,12],[61,8,12],[62,8,12],[70,9,12],[72,9,12],[75,10,13],[80,
11,13]];function a(t){if(!(Number.parseFloat(t)<11.1))return void 0;const s=Number.parseInt(t,10);return v.filter(([,e,n])=>e<=s&&s<=n).map(([e])=>e)}function c(t,s){const e=[s.number,T.get(s.number)].
find(n=>n&&t.includes(n));return e?{...s,number:e}:void 0}function h(t,s){const e=Math.max(...t.filter(n=>n<s.number&&!U.includes(n)));return e>0?{number:e,variant:"",code:"",hasPtx:true}:void 0}function l(t,s){
const[e,n]=[E(t),Number(s)];if(!e||c([n],e))return true;if(e.number>n||e.variant==="a")return false;const i=e.variant==="f"||e.code==="-real";return!i||Math.floor(e.number/10)===Math.floor(n/10)}var A=m(
968);var D=m(5324);var _=m(6906);var C=m(5512);var M=m(3807);;const R=new Map([["210","53"],["186","62"],["194","72"],["234","87"],["23x","87"],["264","110"]]);const S=new Map([["36","87"],["38","110"]]);
function N({machine:{files:t}}){const s=t.read("/etc/nv_tegra_release");const e=/nvidia,tegra(\w+)/.exec(t.read("/proc/device-tree/compatible")??"")?.[1];const n=s!==void 0||t.exists("/dev/nvhost-ctrl\
-gpu");if(!n)return[];const i=R.get(e??"")??S.get(/^# R(\d+)/.exec(s??"")?.[1]??"");const r=t.read("/proc/device-tree/model")?.replaceAll("\0","").trim()??"NVIDIA Jetson";return[{id:"0",name:r,arch:i,
uuid:void 0,instances:[]}]};function B(t){return!/^\s*(?:GPU|MIG)-/.test(t)}function J(t,s,e){const n=B(t);const i=(0,C.P$)(t,r=>{if(!n)return B(r)?void 0:e(r.trim());return s[Number.parseInt(r,10)]});
return new Set(i).size===i.length?i:[]};const Q=["index","uuid","compute_cap","driver_version","memory.total","name"];const F="it needs a reset";const W=[["pstate",/is lost|Unknown Error/i,"the driver\
 cannot reach it"],["pstate",/requires reset/i,F],["gpu_recovery_action",/reset|reboot/i,F],["reset_status.reset_required",/^Yes$/i,F],["fabric.state",/^In Progress$/i,"the fabric manager has not fini\
shed setting it up"],["compute_mode",/^Prohibited$/i,"its compute mode is Prohibited"]];const q=["index",...new Set(W.map(([t])=>t)),"mig.mode.current","memory.used"];const X={badArgument:2,noDevices:6};
const tt=/^Unable to determine the device handle for .*/gim;async function K(t,s,e){const n=await t.ask(s,`--query-gpu=${e.join(",")}`,"--format=csv,noheader,nounits");const i=/Field "(.+?)" is not a valid field/.
exec(n.stdout+n.stderr)?.[1]??"";if(n.status===X.badArgument&&e.includes(i)){return K(t,s,e.filter(p=>p!==i))}const r=n.stdout.split("\n").flatMap(p=>{const d=p.split(",").map(f=>f.trim());if(d.length<
e.length||!/^\d{1,4}$/.test(d[0]??""))return[];return new Map(e.map((f,b)=>[f,d.slice(b,f==="name"?void 0:b+1).join(", ")]))});return{rows:r,answer:n}}function et(t){return new Map(t.split(/^(?=\S)/m).
map(s=>[/^GPU (\d+):/.exec(s)?.[1]??"",[...s.matchAll(/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/gm)].map(([,e="",n=""])=>({profile:e,uuid:n}))]))}function nt(t,s,e){const n=(b,u)=>u.exec(t.get(b)??s?.get(
b)??"")?.[0];const i=[...t.values()].some(b=>/GPU is lost/i.test(b));const r=n("memory.total",/^\d+/);const p=n("memory.used",/^\d+/);const d={id:t.get("index")??"",name:t.get("name")??"",arch:n("comp\
ute_cap",/^\d{1,2}\.\d$/)?.replace(".",""),obstacle:i?"the driver cannot reach it":W.find(([b,u])=>n(b,u))?.[2],isExclusive:n("compute_mode",/^Exclusive/i)!==void 0};const f=e.length===0&&n("mig.mode.\
current",/^Enabled$/i);return{...d,obstacle:d.obstacle??(f?"it is in MIG mode and has no instance":void 0),uuid:n("uuid",/^GPU-[\w-]+$/),memoryMiB:r?Number(r):void 0,index:Number(d.id),usedMemory:r&&p?
Number(p)/Number(r):void 0,driver:n("driver_version",/^\d+(?:\.\d+)+$/),instances:e.map(({profile:b,uuid:u})=>({...d,name:`${d.name} MIG ${b}`,uuid:u,id:u,isSolitary:true}))}}function st(t,s){const e=Math.
max(t.length+s.length,...t.map(({id:i})=>Number(i)+1));const n=s.toReversed();return Array.from({length:e},(i,r)=>{const p=String(r);const d=()=>({id:p,name:"unknown card",arch:void 0,uuid:void 0,instances:[],
obstacle:`the driver cannot reach it (${n.pop()?.trim()??"it is not listed"})`});return t.find(f=>f.id===p)??d()})}async function rt(t,s){const[{rows:e,answer:n},i,r]=await Promise.all([K(t,s,Q),K(t,s,
q),t.ask(s,"-L")]);const p=et(r.stdout);const d=e.map(u=>{const $=u.get("index")??"";return nt(u,i.rows.find(V=>V.get("index")===$),p.get($)??[])});const f=`${n.stdout}
${n.stderr}`.match(tt)??[];const b=f.length===0&&(n.status===X.noDevices||n.status===0&&/^(?:No devices.*)?$/.test(n.stdout.trim()));if(d.length===0){if(!b)t.driverFailed(t.describeFailure("nvidia-smi",
n));return[]}if(n.status!==0&&f.length===0){t.probeFailed("nvidia-smi",{...n,stdout:n.stdout.replace(/^\d+,.*\n?/gm,"")})}return f.length>0?st(d,f):d};const it="/usr/lib/wsl/lib/nvidia-smi";function ot(t,s){
if(s===void 0){return t.flatMap(r=>r.instances.length>0?r.instances:r)}const e=r=>r.instances[0]??r;const n=t.flatMap(r=>r.instances);const i=(0,A.x)(r=>{const p=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(r)?.[1];
const d=(0,C.hR)(t,p??r);return(0,C.hR)(n,r)??(d&&(p?{...e(d),uuid:r}:e(d)))});return J(s,t.map(e),i)}function at(t,s,e){const n=`CUDA_VISIBLE_DEVICES hides all ${(0,D.hS)(e,"NVIDIA GPU")}.`;if((0,C.BX)(
s))t.note(n);else{t.warn(n,"CUDA stops at the first entry that names no GPU, and sees none if an entry repeats.")}}async function ct(t){const{machine:s}=t;const e=(0,_.K7)(s,"nvidia-smi")??[it].find(u=>s.
files.isProgram(u));const n=e?await rt(t,e):N(t);if(n.length===0)return void 0;const i={source:e?"nvidia-smi":"Jetson",driver:n.find(({driver:u})=>u)?.driver};const r=s.variables.CUDA_VISIBLE_DEVICES;
const p=ot(n,r);if(r!==void 0&&p.length===0)at(t,r,n.length);const d=s.variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"&&(0,A.Am)(n.map(({name:u,arch:$})=>`${u} ${$??""}`)).length>1;const f=(0,A.Am)((0,M.d)(
n));if(r!==void 0&&B(r)&&d&&p.length>0&&p.length<n.length){const u=r.split(",").map(H=>H.trim());const $=f.length>1;if($){t.warn(`The GPUs differ, so the indexes in CUDA_VISIBLE_DEVICES may mean any o\
f them. All their architectures are built for.`,"Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.")}const V=p.map((H,Ot)=>({...H,id:u[Ot]??H.id,arch:$?void 0:H.arch}));return{...i,visible:V,
archs:f}}const b=d||!B(r??"")||n.some(({obstacle:u,instances:$})=>u??$.length>0);return{...i,visible:p.map(u=>({...u,id:(b?u.uuid:void 0)??u.id})),archs:(0,M.d)(p)}}var dt=m(2317);var j=m(9628);;const ut=new Map(
[[11,450],[12,525],[13,580]]);function lt({machine:t},s,{root:e,source:n,compiler:i}){for(const r of["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"]){s.setDetected(r,e,n)}s.setDetected("CUDACXX",i,n);if(i)
s.putOnPath((0,_.wG)(t).dirname(i),"nvcc")}function ht(t,s,e){if(!e?.archs)return s;const{archs:n,version:i,root:r}=e;const p=`CUDA ${i??r} cannot compile for architecture ${s.number}${s.variant}`;const d=c(
n,s);const f=y.get(s.variant)?.version;if(d&&f&&i&&(0,j.Zy)(i,f)<0){t.warn(`${p}, so ${d.number} stands in for it.`,`That suffix needs CUDA ${f} or later.`);return{...d,variant:""}}if(d)return d;const b=h(
n,s);if(!b)t.warn(`${p}, so it is left out.`,"That GPU needs an older toolkit.");else{const u="The driver then compiles kernels at start-up. A newer toolkit avoids that.";t.warn(`${p}, so ${b.number} \
with PTX stands in for it.`,u)}return b}async function ft({machine:t},s,{python:e,toolkit:n}){const i=await e.anyTorchFolder();const r=i&&t.files.read((0,_.wG)(t).join(i,"utils","cpp_extension.py"));const p=/supported_arches\s*=\s*\[([^\]]*)\]/.
exec(r??"")?.[1]?.match(/\d+\.\d\w?/g);const d=(p??[]).flatMap(u=>E(u)??[]);const f=d.map(({number:u})=>u).filter(u=>n?.archs?.includes(u)??true);const b=s.flatMap(u=>{if(d.length===0||d.some($=>$.number===
u.number&&$.variant===u.variant)){return u}return f.includes(u.number)?{...u,variant:""}:h(f,u)??[]}).map(o);return b.filter(u=>!b.includes(`${u}+PTX`))}function mt(t,{driver:s,toolkit:e}){const n=e?.
version??"";const i=ut.get(Number.parseInt(n,10))??0;if(!s||Number.parseInt(s,10)>=i)return;t.warn(`CUDA ${n} needs driver ${i} or later, but the driver is ${s}.`,"Its programs run only with a forward\
-compatibility package.")}async function pt(t,s,e){const n=e.archs.flatMap(r=>E(r)??[]).flatMap(r=>ht(t,r,e.toolkit)??[]);if(e.isRequested&&n.length===0){t.fail("gpu-archs: the toolkit can compile for\
 none of them.")}const i={CUDAARCHS:n.map(P),TORCH_CUDA_ARCH_LIST:await ft(t,n,e)};for(const[r,p]of Object.entries(i)){(0,dt.hn)(t,s,e,{name:r,archs:p,spell:g})}mt(t,e);return i.CUDAARCHS};const vt="/\
usr/lib/nvidia-cuda-toolkit";function z({machine:t},s){const e=(0,_.wG)(t);const n=t.files.realPath(s);const i=e.dirname(n)===t.files.realPath(e.dirname(s));return i||e.basename(n)!==e.basename(s)?s:n}
function G(t,s){const{machine:e}=t;const n=(0,_.wG)(e).join(s,"bin",(0,_.kX)(e,"nvcc"));return e.files.isProgram(n)?z(t,n):void 0}async function Y(t,s){const e=(0,_.wG)(t.machine);const n=z(t,s);const{
stdout:i,stderr:r}=await t.ask(n,"-v","__cmake_rig__");const p=/^#\$ TOP=(.+?)\r?$/m.exec(`${i}
${r}`)?.[1];const d=p&&e.resolve(p).replace(/[/\\]targets[/\\][^/\\]+$/,"");const f=d&&!d.startsWith(vt)&&G(t,d);return f?d:e.resolve(n,"..","..")}async function Et(t){const s=(0,j.EA)(t,["CUDA_HOME",
"CUDAToolkit_ROOT"]);const e=t.variable("CUDACXX");if(e){const n=(0,_.Kp)(t.machine,e)??(0,_.Kp)(t.machine,e.split(" -",1).join(""));if(!n){t.fail(`CUDACXX=${(0,D.TL)(e)} is not a program that exists.`,
"Correct it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(n)){s.push({root:await Y(t,n),source:"CUDACXX"})}}(0,j.Bz)(t,s);return[...s,...(0,j.EA)(t,["CUDA_PATH"])][0]}async function Z(t,s){const{machine:e}=t;
const n=(0,_.wG)(e);const i=(0,_.K7)(e,"nvcc");if(i)return{root:await Y(t,i),source:"nvcc on PATH"};const r=t.variable("CONDA_PREFIX");const p=t.variable("PROGRAMFILES")??"C:\\Program Files";const d=e.
platform==="win32"?(0,j.ll)(e,n.join(p,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...(0,j.ll)(e,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(r?[r,n.join(r,"Library")]:[]).map(
f=>({root:f,source:"CONDA_PREFIX"})),...(await s.foldersOf("nvidia")).flatMap(f=>(0,j.ll)(e,f,/^cu\d+$/)).map(f=>({root:f,source:"pip"})),...d.map(f=>({root:f,source:"its usual folder"}))].find(({root:f})=>G(
t,f))}function _t({machine:t},s){const e=n=>t.files.read((0,_.wG)(t).join(s,n))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(e("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(e(
"version.txt"))?.[1]}async function gt(t,s){const[e,n]=await Promise.all([t.ask(s,"--version"),t.ask(s,"--list-gpu-arch")]);const i=/\bV(\d+\.\d+[\d.]*)/.exec(e.stdout)?.[1];if(!i)t.probeFailed(s,e);const r=n.
stdout.match(/(?<=^compute_)\d+/gm)?.map(Number);return{version:i,archs:r??a(i??"")}}function At({machine:t},s){const{files:e}=t;const n=(0,_.wG)(t);const i=[s,...(0,j.ll)(t,n.join(s,"targets"),/-linux$/)];
const r=(d,f)=>d.flatMap(b=>f.map(u=>n.join(b,u)));const p=t.platform==="win32"?r([s],["bin/x64","bin"]):[...r([s],["lib64"]),...r(i.toReversed(),["lib"])];return{include:r(i,["include"]).find(d=>e.isFile(
n.join(d,"cuda_runtime.h"))),libraries:p.find(d=>e.list(d).some(f=>/^(?:libcudart\.so|cudart64_)/.test(f)))}}function Dt({machine:t},s){const[,e,n=""]=/^(.+)\/cuda(\/[\d.]+)?$/.exec(s)??[];return[`${e??
""}/math_libs${n}/lib64`].filter(i=>e&&t.files.isFolder(i))}async function Pt(t,s){if((0,_.K7)(t.machine,"nvidia-smi"))void s.anyTorchFolder();let e=await Et(t)??await Z(t,s);if(e&&!G(t,e.root)&&(0,_.
K7)(t.machine,"nvcc")){t.warn(`${e.source} names ${e.root}, which has no nvcc. The one on PATH is used for what the job leaves unset.`);e=await Z(t,s)}if(!e)return void 0;const n=G(t,e.root);const i=n?
await gt(t,n):void 0;const r=i?.version??_t(t,e.root);return{...e,compiler:n,version:r,archs:i?.archs,...At(t,e.root),moreLibraries:Dt(t,e.root)}};const bt={name:"nvidia",toolkitName:"CUDA",language:"\
CUDA",deviceVariables:["CUDA_VISIBLE_DEVICES","CUDA_DEVICE_ORDER"],masks:{mask:"CUDA_VISIBLE_DEVICES",innerMasks:[]},findDevices:ct,rootVariables:["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"],pythonPackages:[
"nvidia"],findToolkit:Pt,exportToolkit:lt,openMpFolders:()=>[],spellArch:g,archVariable:"CUDAARCHS",exportArchs:pt,runsOn:l,switches:t=>["WITH_GPU",...(0,O.Jb)(t).cuda],moreArchEntries:[]};;const wt={
nvidia:bt,amd:w.T};const Ct=I.M.map(t=>wt[t])})};;

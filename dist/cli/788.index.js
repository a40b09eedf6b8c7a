"use strict";exports.id=788;exports.ids=[788];exports.modules={3708:(function(k,x,u){u.d(x,{EH:function(){return I},HU:function(){return l},jF:function(){return o}});var C=u(3342);var P=u(968);var O=u(6092);var T=u(
8390);const I=128*1024-1;const U="write A=x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x. A value of several lines goes between A<<END and END";const y="NODE_OPTIONS and names that star\
t with GITHUB_, RUNNER_ or ACTIONS_ belong to the runner, and cannot be set";function E(a){if(!O.nN.test(a.name)){return new C.HR(`it does not start with a variable name; ${U}`)}if((0,O.Bs)(a.name))return new C.
HR(y);return a.value.includes("\0")?new C.HR("the value has a NUL character"):a}function D(a){const c=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.exec(a);if(!c)return new C.HR(`it is not an edit; ${U}`);
const[m,v="",w,g]=c;return E({name:v,operator:g,delimiter:w,value:a.slice(m.length)})}function _(a){return/^[A-Za-z\d+/]+==?$/.test(a)&&/[a-z]/.test(a)&&/[A-Z\d]/.test(a)&&(a.length%4===0||a.length>16)}
function o(a){const c=a.split(/\r?\n/);const m=[];for(let v=0;v<c.length;v++){const[w,g]=[c[v]?.trim()??"",v+1];const[,A,M]=/^([^=<]*)<< *(\S+)$/.exec(w)??[];if(A!==void 0){do v++;while(v<c.length&&c[v]?.
trim()!==M);const R=c.slice(g,v).join("\n");const L=new C.HR("it starts a value of several lines, but no later line has just the word that follows <<");m.push({line:g,edit:v<c.length?E({name:A,operator:"",
delimiter:void 0,value:R}):L})}else if(m.length>0&&_(w)){m.push({line:g,edit:new C.HR(`it looks like the rest of the value above it; ${U}`)})}else if(w)m.push({line:g,edit:D(w)})}return m}function l(a,c,m){
const{operator:v,value:w,delimiter:g=m}=a;if(v==="")return w;if(v==="?")return c===void 0?w:void 0;const[A,M]=[(0,T.Mc)(c,g),(0,T.Mc)(w,g)];if(c===void 0&&(v==="-"||M.length===0))return void 0;if(v===
"^")return(0,P.Am)([...M,...A]).join(g);if(v==="+")return(0,P.Am)([...A,...M]).join(g);const R=new Set(M);return A.filter(L=>!R.has(L)).join(g)}}),8390:(function(k,x,u){u.d(x,{Mc:function(){return y},
TP:function(){return I},hS:function(){return E},iC:function(){return D},q0:function(){return U}});var C=u(968);var P=u(6906);var O=u(6092);var T=u(9628);const I="CMAKE_RIG_DETECTED";const U="variables";
function y(_,o){return(0,C.Am)((_??"").split(o)).filter(Boolean)}function E(_){const o=new Map(Object.entries(_.variables).map(([a,c])=>[(0,O.Ew)(_,a),c]));const{delimiter:l}=(0,P.wG)(_);for(const[a,c]of new URLSearchParams(
o.get(I))){const m=(0,O.Ew)(_,a);if(m==="PATH"){o.set(m,y(o.get(m),l).filter(v=>v!==c).join(l))}else if(o.get(m)===c)o.delete(m)}o.delete(I);return Object.fromEntries(o)}class D{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(o,l,a){
this.machine=o;this.inherited=l;this.preserved=new Set(a.map(c=>(0,O.Ew)(o,c)))}get(o){const l=(0,O.Ew)(this.machine,o);const a=this.preserved.has(l)||l==="PATH";return this.byName.get(l)?.value??(a?this.
inherited[o]:void 0)??this.machine.variables[l]}isEdited(o){return this.byName.get((0,O.Ew)(this.machine,o))?.source===U}set(o,l,a,c){const m=(0,O.Ew)(this.machine,o);if(this.preserved.has(m))return;this.
byName.set(m,{name:o,value:l,source:a,shown:c});if(m!=="PATH")this.detected.delete(o)}setDetected(o,l,a){if(!l||this.get(o)||this.preserved.has((0,O.Ew)(this.machine,o)))return;this.set(o,l,a,l);this.
detected.set(o,l)}prepend(o,l,a){const{delimiter:c}=(0,P.wG)(this.machine);const m=y(this.get(o),c);const v=this.byName.get(o);const w=`${l}${c}${v?.shown??"\u2026"}`;this.set(o,(0,C.Am)([l,...m]).join(
c),v?`${a}; ${v.source}`:a,w)}putOnPath(o,l){const{machine:a}=this;if(!a.files.isFolder(o)||(0,T.mY)(a,o))return;const c=(0,P.wG)(a);const m=(g,A)=>a.files.isProgram(c.join(g,(0,P.kX)(a,A)));const v=y(
this.get("PATH"),c.delimiter);const w=v.find(g=>m(g,l))===o||m(o,"python3");if(v.includes(o)&&w)return;this.prepend("PATH",o,`the toolkit's ${l}`);if(!v.includes(o)&&!this.preserved.has("PATH")){this.
detected.append("PATH",o)}}list(){const o=new URLSearchParams(this.detected);for(const[c,m]of new URLSearchParams(this.inherited[I])){if(c==="PATH"?!o.has(c,m):!this.byName.has((0,O.Ew)(this.machine,c))){
o.append(c,m)}}const l=o.size>0||this.inherited[I]!==void 0;const a={name:I,value:o.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...l?[a]:[]]}outdated(){return Object.keys(
this.inherited).filter(o=>o!==I&&this.get(o)===void 0)}}}),3507:(function(k,x,u){u.d(x,{V:function(){return U},r:function(){return T}});var C=u(968);var P=u(6906);const O=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in sys.argv[1:]:
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function T(y){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(y)}function I(y,E){return y.match(new RegExp(`(?<=^cmake-rig ${E} ).+`,"gm"))??[]}class U{inspection;program;packages;answer=(0,
C.RZ)(async()=>{if(this.program===void 0)return"";const E=await this.ask(this.program);if(!/^cmake-rig done\r?$/m.test(E.stdout)){this.inspection.probeFailed(this.program,E)}return E.stdout});anyTorchFolder=(0,
C.RZ)(async()=>{const{machine:E}=this.inspection;const D=this.program===void 0?(0,P.K7)(E,"python3")??(0,P.K7)(E,"python"):void 0;return I(D?(await this.ask(D)).stdout:await this.answer(),"torch")[0]});constructor(E,D,_){
this.inspection=E;this.program=D;this.packages=_}async foldersOf(...E){const D=await this.answer();return E.flatMap(_=>I(D,_))}async torch(){const{machine:E}=this.inspection;const D=(0,P.wG)(E);const _=(await this.
foldersOf("torch")).find(l=>E.files.isFolder(D.join(l,"lib")));if(!_)return void 0;const o=E.files.read(D.join(_,"version.py"))??"";return{libraries:D.join(_,"lib"),cudaVersion:/^cuda\b.*= *['"]([\d.]+)/m.
exec(o)?.[1]}}ask(E){const{machine:D}=this.inspection;const _=(0,P.wG)(D);const o=this.inspection.variable("PYTHONPATH")?.split(_.delimiter).filter(a=>_.isAbsolute(a));const l={...D.variables,PYTHONPATH:o?.
join(_.delimiter),PYTHONIOENCODING:"utf-8"};return D.probe(E,["-c",O,"torch",...this.packages],l)}}}),3336:(function(k,x,u){u.d(x,{i:function(){return _},r:function(){return D}});var C=u(2869);var P=u(
3342);var O=u(5324);var T=u(6906);var I=u(3708);var U=u(3507);var y=u(7158);var E=u(6495);function D(o){const l=o.map(c=>E.c.find(m=>m.spellArch(c)));const[a]=l;if(!a||l.includes(void 0)){const c=(0,O.
TL)(o[l.indexOf(void 0)]??"");return new P.HR(`${c} is not an architecture such as 80, 8.6+PTX, 90a, 100f or gfx942`)}return l.every(c=>c===a)?a:new P.HR("it mixes the architectures of two vendors")}function _(o,l){
const{settings:a,command:[c=""]=[]}=l;const m=(0,y.s)(l);const v=(0,y.P)(a.options,m.options);const w=[...m.problems,...v.problems];const g=(S,j)=>{if(!(j instanceof P.HR))return j;w.push((0,C.z3)("ba\
d-usage",j.about(S)));return void 0};const A=(0,I.jF)(a.variables).flatMap(({line:S,edit:j})=>g(`variables, line ${S}`,j)??[]);const M=a["gpu-archs"].map(S=>S.toLowerCase());const R=M.length>0?g("gpu-\
archs",D(M)):void 0;const L=a["gpu-vendor"];if(R&&L!=="auto"&&L!==R.name){g("gpu-archs",new P.HR(`they are ${R.name}'s, but gpu-vendor is ${L}`))}const G=(0,U.r)(c)?(0,T.Kp)(o,c):void 0;const N=a.python;
const B=N&&g("python",(0,T.Kp)(o,N)??new P.HR(`there is no program ${(0,O.TL)(N)}`));if(!N&&!G&&a["library-path"].includes("torch")){g("library-path",new P.HR("torch needs the python input, to know wh\
ose torch is meant"))}if(w.length>0)return w;const V=G??B;return{...l,vendors:R?[R]:E.c.filter(({name:S})=>L==="auto"||L===S),archs:R&&M,python:V,runsPython:!!G,options:v.settings,edits:A}}}),6495:(function(k,x,u){
u.d(x,{c:function(){return Ot}});var C=u(682);var P=u(4813);var O=u(3515);;const T=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/;const I=new Map([["a",{arch:90,version:"12.0"}],
["f",{arch:100,version:"12.9"}]]);const U=[32,53,62,72,87,88,101,110];const y=new Map([[101,110],[110,101]]);function E(t){const[,s="",e="",n="",i=""]=T.exec(t.toLowerCase())??[];const r=Number(s+e);if(r<
(I.get(n)?.arch??30))return void 0;return{number:r,variant:n,code:i==="+ptx"?"":i,hasPtx:i!==""&&i!=="-real"}}function D({number:t,variant:s,code:e}){return`${t}${s}${e}`}function _(t){const s=E(t);return s&&
D(s)}function o({number:t,variant:s,hasPtx:e}){return`${Math.floor(t/10)}.${t%10}${s==="a"?"a":""}${e?"+PTX":""}`}const l=[[30,0,10],[35,0,11],[37,0,11],[50,0,12],[52,0,12],[53,0,12],[60,8,12],[61,8,12],
[62,8,12],[70,9,12],[72,9,12],[75,10,13],[80,11,13]];function a(t){if(!(Number.parseFloat(t)<11.1))return void 0;const s=Number.parseInt(t,10);return l.filter(([,e,n])=>e<=s&&s<=n).map(([e])=>e)}function c(t,s){
const e=[s.number,y.get(s.number)].find(n=>n&&t.includes(n));return e?{...s,number:e}:void 0}function m(t,s){const e=Math.max(...t.filter(n=>n<s.number&&!U.includes(n)));return e>0?{number:e,variant:"",
code:"",hasPtx:true}:void 0}function v(t,s){const[e,n]=[E(t),Number(s)];if(!e||c([n],e))return true;if(e.number>n||e.variant==="a")return false;const i=e.variant==="f"||e.code==="-real";return!i||Math.
floor(e.number/10)===Math.floor(n/10)}var w=u(968);var g=u(5324);var A=u(6906);var M=u(5512);var R=u(3807);;const L=new Map([["210","53"],["186","62"],["194","72"],["234","87"],["23x","87"],["264","11\
0"]]);const G=new Map([["36","87"],["38","110"]]);function N({machine:{files:t}}){const s=t.read("/etc/nv_tegra_release");const e=/nvidia,tegra(\w+)/.exec(t.read("/proc/device-tree/compatible")??"")?.[1];
const n=s!==void 0||t.exists("/dev/nvhost-ctrl-gpu");if(!n)return[];const i=L.get(e??"")??G.get(/^# R(\d+)/.exec(s??"")?.[1]??"");const r=t.read("/proc/device-tree/model")?.replaceAll("\0","").trim()??
"NVIDIA Jetson";return[{id:"0",name:r,arch:i,uuid:void 0,instances:[]}]};function B(t){return!/^\s*(?:GPU|MIG)-/.test(t)}function V(t,s,e){const n=B(t);const i=(0,M.P$)(t,r=>{if(!n)return B(r)?void 0:
e(r.trim());return s[Number.parseInt(r,10)]});return new Set(i).size===i.length?i:[]};const S=["index","uuid","compute_cap","driver_version","memory.total","name"];const j="it needs a reset";const z=[
["pstate",/is lost|Unknown Error/i,"the driver cannot reach it"],["pstate",/requires reset/i,j],["gpu_recovery_action",/reset|reboot/i,j],["reset_status.reset_required",/^Yes$/i,j],["fabric.state",/^In Progress$/i,
"the fabric manager has not finished setting it up"],["compute_mode",/^Prohibited$/i,"its compute mode is Prohibited"]];const q=["index",...new Set(z.map(([t])=>t)),"mig.mode.current"];const Y={badArgument:2,
noDevices:6};const tt=/^Unable to determine the device handle for .*/gim;async function W(t,s,e){const n=await t.ask(s,`--query-gpu=${e.join(",")}`,"--format=csv,noheader,nounits");const i=/Field "(.+?)" is not a valid field/.
exec(n.stdout+n.stderr)?.[1]??"";if(n.status===Y.badArgument&&e.includes(i)){return W(t,s,e.filter(f=>f!==i))}const r=n.stdout.split("\n").flatMap(f=>{const h=f.split(",").map(d=>d.trim());if(h.length<
e.length||!/^\d{1,4}$/.test(h[0]??""))return[];return new Map(e.map((d,b)=>[d,h.slice(b,d==="name"?void 0:b+1).join(", ")]))});return{rows:r,answer:n}}function et(t){return new Map(t.split(/^(?=\S)/m).
map(s=>[/^GPU (\d+):/.exec(s)?.[1]??"",[...s.matchAll(/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/gm)].map(([,e="",n=""])=>({profile:e,uuid:n}))]))}function nt(t,s,e){const n=(d,b)=>b.exec(t.get(d)??s?.get(
d)??"")?.[0];const i=[...t.values()].some(d=>/GPU is lost/i.test(d));const r=n("memory.total",/^\d+/);const f={id:t.get("index")??"",name:t.get("name")??"",arch:n("compute_cap",/^\d{1,2}\.\d$/)?.replace(
".",""),obstacle:i?"the driver cannot reach it":z.find(([d,b])=>n(d,b))?.[2],isExclusive:n("compute_mode",/^Exclusive/i)!==void 0};const h=e.length===0&&n("mig.mode.current",/^Enabled$/i);return{...f,
obstacle:f.obstacle??(h?"it is in MIG mode and has no instance":void 0),uuid:n("uuid",/^GPU-[\w-]+$/),memoryMiB:r?Number(r):void 0,driver:n("driver_version",/^\d+(?:\.\d+)+$/),instances:e.map(({profile:d,
uuid:b})=>({...f,name:`${f.name} MIG ${d}`,uuid:b,id:b,isSolitary:true}))}}function st(t,s){const e=Math.max(t.length+s.length,...t.map(({id:i})=>Number(i)+1));const n=s.toReversed();return Array.from(
{length:e},(i,r)=>{const f=String(r);const h=()=>({id:f,name:"unknown card",arch:void 0,uuid:void 0,instances:[],obstacle:`the driver cannot reach it (${n.pop()?.trim()??"it is not listed"})`});return t.
find(d=>d.id===f)??h()})}async function rt(t,s){const[{rows:e,answer:n},i,r]=await Promise.all([W(t,s,S),W(t,s,q),t.ask(s,"-L")]);const f=et(r.stdout);const h=e.map(p=>{const $=p.get("index")??"";return nt(
p,i.rows.find(X=>X.get("index")===$),f.get($)??[])});const d=`${n.stdout}
${n.stderr}`.match(tt)??[];const b=d.length===0&&(n.status===Y.noDevices||n.status===0&&/^(?:No devices.*)?$/.test(n.stdout.trim()));if(h.length===0){if(!b)t.driverFailed(t.describeFailure("nvidia-smi",
n));return[]}if(n.status!==0&&d.length===0){t.probeFailed("nvidia-smi",{...n,stdout:n.stdout.replace(/^\d+,.*\n?/gm,"")})}return d.length>0?st(h,d):h};const it="/usr/lib/wsl/lib/nvidia-smi";function ot(t,s){
if(s===void 0){return t.flatMap(r=>r.instances.length>0?r.instances:r)}const e=r=>r.instances[0]??r;const n=t.flatMap(r=>r.instances);const i=(0,w.x)(r=>{const f=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(r)?.[1];
const h=(0,M.hR)(t,f??r);return(0,M.hR)(n,r)??(h&&(f?{...e(h),uuid:r}:e(h)))});return V(s,t.map(e),i)}function at(t,s,e){const n=`CUDA_VISIBLE_DEVICES hides all ${(0,g.hS)(e,"NVIDIA GPU")}.`;if((0,M.BX)(
s))t.note(n);else{t.warn(n,"CUDA stops at the first entry that names no GPU, and sees none if an entry repeats.")}}async function ct(t){const{machine:s}=t;const e=(0,A.K7)(s,"nvidia-smi")??[it].find(p=>s.
files.isProgram(p));const n=e?await rt(t,e):N(t);if(n.length===0)return void 0;const i={source:e?"nvidia-smi":"Jetson",driver:n.find(({driver:p})=>p)?.driver};const r=s.variables.CUDA_VISIBLE_DEVICES;
const f=ot(n,r);if(r!==void 0&&f.length===0)at(t,r,n.length);const h=s.variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"&&(0,w.Am)(n.map(({name:p,arch:$})=>`${p} ${$??""}`)).length>1;const d=(0,w.Am)((0,R.d)(
n));if(r!==void 0&&B(r)&&h&&f.length>0&&f.length<n.length){const p=r.split(",").map(K=>K.trim());const $=d.length>1;if($){t.warn(`The GPUs differ, so the indexes in CUDA_VISIBLE_DEVICES may mean any o\
f them. All their architectures are built for.`,"Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.")}const X=f.map((K,Ct)=>({...K,id:p[Ct]??K.id,arch:$?void 0:K.arch}));return{...i,visible:X,
archs:d}}const b=h||!B(r??"")||n.some(({obstacle:p,instances:$})=>p??$.length>0);return{...i,visible:f.map(p=>({...p,id:(b?p.uuid:void 0)??p.id})),archs:(0,R.d)(f)}}var dt=u(2317);var H=u(9628);;const ut=new Map(
[[11,450],[12,525],[13,580]]);function lt({machine:t},s,{root:e,source:n,compiler:i}){for(const r of["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"]){s.setDetected(r,e,n)}s.setDetected("CUDACXX",i,n);if(i)
s.putOnPath((0,A.wG)(t).dirname(i),"nvcc")}function ht(t,s,e){if(!e?.archs)return s;const{archs:n,version:i,root:r}=e;const f=`CUDA ${i??r} cannot compile for architecture ${s.number}${s.variant}`;const h=c(
n,s);const d=I.get(s.variant)?.version;if(h&&d&&i&&(0,H.Zy)(i,d)<0){t.warn(`${f}, so ${h.number} stands in for it.`,`That suffix needs CUDA ${d} or later.`);return{...h,variant:""}}if(h)return h;const b=m(
n,s);if(!b)t.warn(`${f}, so it is left out.`,"That GPU needs an older toolkit.");else{const p="The driver then compiles kernels at start-up. A newer toolkit avoids that.";t.warn(`${f}, so ${b.number} \
with PTX stands in for it.`,p)}return b}async function ft({machine:t},s,{python:e,toolkit:n}){const i=await e.anyTorchFolder();const r=i&&t.files.read((0,A.wG)(t).join(i,"utils","cpp_extension.py"));const f=/supported_arches\s*=\s*\[([^\]]*)\]/.
exec(r??"")?.[1]?.match(/\d+\.\d\w?/g);const h=(f??[]).flatMap(p=>E(p)??[]);const d=h.map(({number:p})=>p).filter(p=>n?.archs?.includes(p)??true);const b=s.flatMap(p=>{if(h.length===0||h.some($=>$.number===
p.number&&$.variant===p.variant)){return p}return d.includes(p.number)?{...p,variant:""}:m(d,p)??[]}).map(o);return b.filter(p=>!b.includes(`${p}+PTX`))}function mt(t,{driver:s,toolkit:e}){const n=e?.
version??"";const i=ut.get(Number.parseInt(n,10))??0;if(!s||Number.parseInt(s,10)>=i)return;t.warn(`CUDA ${n} needs driver ${i} or later, but the driver is ${s}.`,"Its programs run only with a forward\
-compatibility package.")}async function pt(t,s,e){const n=e.archs.flatMap(r=>E(r)??[]).flatMap(r=>ht(t,r,e.toolkit)??[]);if(e.isRequested&&n.length===0){t.fail("gpu-archs: the toolkit can compile for\
 none of them.")}const i={CUDAARCHS:n.map(D),TORCH_CUDA_ARCH_LIST:await ft(t,n,e)};for(const[r,f]of Object.entries(i)){(0,dt.hn)(t,s,e,{name:r,archs:f,spell:_})}mt(t,e);return i.CUDAARCHS};const vt="/\
usr/lib/nvidia-cuda-toolkit";function Z({machine:t},s){const e=(0,A.wG)(t);const n=t.files.realPath(s);const i=e.dirname(n)===t.files.realPath(e.dirname(s));return i||e.basename(n)!==e.basename(s)?s:n}
function F(t,s){const{machine:e}=t;const n=(0,A.wG)(e).join(s,"bin",(0,A.kX)(e,"nvcc"));return e.files.isProgram(n)?Z(t,n):void 0}async function J(t,s){const e=(0,A.wG)(t.machine);const n=Z(t,s);const{
stdout:i,stderr:r}=await t.ask(n,"-v","__cmake_rig__");const f=/^#\$ TOP=(.+?)\r?$/m.exec(`${i}
${r}`)?.[1];const h=f&&e.resolve(f).replace(/[/\\]targets[/\\][^/\\]+$/,"");const d=h&&!h.startsWith(vt)&&F(t,h);return d?h:e.resolve(n,"..","..")}async function Et(t){const s=(0,H.EA)(t,["CUDA_HOME",
"CUDAToolkit_ROOT"]);const e=t.variable("CUDACXX");if(e){const n=(0,A.Kp)(t.machine,e)??(0,A.Kp)(t.machine,e.split(" -",1).join(""));if(!n){t.fail(`CUDACXX=${(0,g.TL)(e)} is not a program that exists.`,
"Correct it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(n)){s.push({root:await J(t,n),source:"CUDACXX"})}}(0,H.Bz)(t,s);return[...s,...(0,H.EA)(t,["CUDA_PATH"])][0]}async function Q(t,s){const{machine:e}=t;
const n=(0,A.wG)(e);const i=(0,A.K7)(e,"nvcc");if(i)return{root:await J(t,i),source:"nvcc on PATH"};const r=t.variable("CONDA_PREFIX");const f=t.variable("PROGRAMFILES")??"C:\\Program Files";const h=e.
platform==="win32"?(0,H.ll)(e,n.join(f,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...(0,H.ll)(e,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(r?[r,n.join(r,"Library")]:[]).map(
d=>({root:d,source:"CONDA_PREFIX"})),...(await s.foldersOf("nvidia")).flatMap(d=>(0,H.ll)(e,d,/^cu\d+$/)).map(d=>({root:d,source:"pip"})),...h.map(d=>({root:d,source:"its usual folder"}))].find(({root:d})=>F(
t,d))}function _t({machine:t},s){const e=n=>t.files.read((0,A.wG)(t).join(s,n))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(e("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(e(
"version.txt"))?.[1]}async function At(t,s){const[e,n]=await Promise.all([t.ask(s,"--version"),t.ask(s,"--list-gpu-arch")]);const i=/\bV(\d+\.\d+[\d.]*)/.exec(e.stdout)?.[1];if(!i)t.probeFailed(s,e);const r=n.
stdout.match(/(?<=^compute_)\d+/gm)?.map(Number);return{version:i,archs:r??a(i??"")}}function gt({machine:t},s){const{files:e}=t;const n=(0,A.wG)(t);const i=[s,...(0,H.ll)(t,n.join(s,"targets"),/-linux$/)];
const r=(h,d)=>h.flatMap(b=>d.map(p=>n.join(b,p)));const f=t.platform==="win32"?r([s],["bin/x64","bin"]):[...r([s],["lib64"]),...r(i.toReversed(),["lib"])];return{include:r(i,["include"]).find(h=>e.isFile(
n.join(h,"cuda_runtime.h"))),libraries:f.find(h=>e.list(h).some(d=>/^(?:libcudart\.so|cudart64_)/.test(d)))}}function Dt({machine:t},s){const[,e,n=""]=/^(.+)\/cuda(\/[\d.]+)?$/.exec(s)??[];return[`${e??
""}/math_libs${n}/lib64`].filter(i=>e&&t.files.isFolder(i))}async function Pt(t,s){if((0,A.K7)(t.machine,"nvidia-smi"))void s.anyTorchFolder();let e=await Et(t)??await Q(t,s);if(e&&!F(t,e.root)&&(0,A.
K7)(t.machine,"nvcc")){t.warn(`${e.source} names ${e.root}, which has no nvcc. The one on PATH is used for what the job leaves unset.`);e=await Q(t,s)}if(!e)return void 0;const n=F(t,e.root);const i=n?
await At(t,n):void 0;const r=i?.version??_t(t,e.root);return{...e,compiler:n,version:r,archs:i?.archs,...gt(t,e.root),moreLibraries:Dt(t,e.root)}};const wt={name:"nvidia",toolkitName:"CUDA",language:"\
CUDA",deviceVariables:["CUDA_VISIBLE_DEVICES","CUDA_DEVICE_ORDER"],masks:{mask:"CUDA_VISIBLE_DEVICES",innerMasks:[]},findDevices:ct,rootVariables:["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"],pythonPackages:[
"nvidia"],findToolkit:Pt,exportToolkit:lt,openMpFolders:()=>[],spellArch:_,archVariable:"CUDAARCHS",exportArchs:pt,runsOn:v,switches:t=>["WITH_GPU",...(0,O.Jb)(t).cuda],moreArchEntries:[]};;const bt={
nvidia:wt,amd:P.T};const Ot=C.M.map(t=>bt[t])}),3589:(function(k,x,u){u.d(x,{o:function(){return O}});var C=u(7598);var P=u.n(C);function O(T,I){return(0,C.createHash)("sha256").update(T).digest("hex").
slice(0,I)}})};;

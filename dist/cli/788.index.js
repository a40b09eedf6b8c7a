"use strict";exports.id=788;exports.ids=[788];exports.modules={3708:(function(B,x,h){h.d(x,{EH:function(){return M},HU:function(){return u},jF:function(){return i}});var I=h(3342);var P=h(968);var R=h(6092);var w=h(
8390);const M=128*1024-1;const T="write A=x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x. A value of several lines goes between A<<END and END";const O="NODE_OPTIONS and names that star\
t with GITHUB_, RUNNER_ or ACTIONS_ belong to the runner, and cannot be set";function _(a){if(!R.nN.test(a.name)){return new I.HR(`it does not start with a variable name; ${T}`)}if((0,R.Bs)(a.name))return new I.
HR(O);return a.value.includes("\0")?new I.HR("the value has a NUL character"):a}function D(a){const c=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.exec(a);if(!c)return new I.HR(`it is not an edit; ${T}`);
const[m,v="",b,g]=c;return _({name:v,operator:g,delimiter:b,value:a.slice(m.length)})}function E(a){return/^[A-Za-z\d+/]+==?$/.test(a)&&/[a-z]/.test(a)&&/[A-Z\d]/.test(a)&&(a.length%4===0||a.length>16)}
function i(a){const c=a.split(/\r?\n/);const m=[];for(let v=0;v<c.length;v++){const[b,g]=[c[v]?.trim()??"",v+1];const[,A,y]=/^([^=<]*)<< *(\S+)$/.exec(b)??[];if(A!==void 0){do v++;while(v<c.length&&c[v]?.
trim()!==y);const U=c.slice(g,v).join("\n");const L=new I.HR("it starts a value of several lines, but no later line has just the word that follows <<");m.push({line:g,edit:v<c.length?_({name:A,operator:"",
delimiter:void 0,value:U}):L})}else if(m.length>0&&E(b)){m.push({line:g,edit:new I.HR(`it looks like the rest of the value above it; ${T}`)})}else if(b)m.push({line:g,edit:D(b)})}return m}function u(a,c,m){
const{operator:v,value:b,delimiter:g=m}=a;if(v==="")return b;if(v==="?")return c===void 0?b:void 0;const[A,y]=[(0,w.Mc)(c,g),(0,w.Mc)(b,g)];if(c===void 0&&(v==="-"||y.length===0))return void 0;if(v===
"^")return(0,P.Am)([...y,...A]).join(g);if(v==="+")return(0,P.Am)([...A,...y]).join(g);const U=new Set(y);return A.filter(L=>!U.has(L)).join(g)}}),8390:(function(B,x,h){h.d(x,{Ew:function(){return O},
Mc:function(){return T},TP:function(){return w},hS:function(){return _},iC:function(){return D},q0:function(){return M}});var I=h(968);var P=h(6906);var R=h(9628);const w="CMAKE_RIG_DETECTED";const M="\
variables";function T(E,i){return(0,I.Am)((E??"").split(i)).filter(Boolean)}function O({platform:E},i){return E==="win32"?i.toUpperCase():i}function _(E){const i=new Map(Object.entries(E.variables).map(
([a,c])=>[O(E,a),c]));const{delimiter:u}=(0,P.wG)(E);for(const[a,c]of new URLSearchParams(i.get(w))){const m=O(E,a);if(m==="PATH"){i.set(m,T(i.get(m),u).filter(v=>v!==c).join(u))}else if(i.get(m)===c)
i.delete(m)}i.delete(w);return Object.fromEntries(i)}class D{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(i,u,a){this.machine=i;this.inherited=u;this.preserved=new Set(
a.map(c=>O(i,c)))}get(i){const u=O(this.machine,i);const a=this.preserved.has(u)||u==="PATH";return this.byName.get(u)?.value??(a?this.inherited[i]:void 0)??this.machine.variables[u]}isEdited(i){return this.
byName.get(O(this.machine,i))?.source===M}set(i,u,a,c){const m=O(this.machine,i);if(this.preserved.has(m))return;this.byName.set(m,{name:i,value:u,source:a,shown:c});if(m!=="PATH")this.detected.delete(
i)}setDetected(i,u,a){if(!u||this.get(i)||this.preserved.has(O(this.machine,i)))return;this.set(i,u,a,u);this.detected.set(i,u)}prepend(i,u,a){const{delimiter:c}=(0,P.wG)(this.machine);const m=T(this.
get(i),c);const v=this.byName.get(i);const b=`${u}${c}${v?.shown??"\u2026"}`;this.set(i,(0,I.Am)([u,...m]).join(c),v?`${a}; ${v.source}`:a,b)}putOnPath(i,u){const{machine:a}=this;if(!a.files.isFolder(
i)||(0,R.mY)(a,i))return;const c=(0,P.wG)(a);const m=(g,A)=>a.files.isProgram(c.join(g,(0,P.kX)(a,A)));const v=T(this.get("PATH"),c.delimiter);const b=v.find(g=>m(g,u))===i||m(i,"python3");if(v.includes(
i)&&b)return;this.prepend("PATH",i,`the toolkit's ${u}`);if(!v.includes(i)&&!this.preserved.has("PATH")){this.detected.append("PATH",i)}}list(){const i=new URLSearchParams(this.detected);for(const[c,m]of new URLSearchParams(
this.inherited[w])){if(c==="PATH"?!i.has(c,m):!this.byName.has(O(this.machine,c))){i.append(c,m)}}const u=i.size>0||this.inherited[w]!==void 0;const a={name:w,value:i.toString(),source:"cmake-rig",shown:void 0};
return[...this.byName.values(),...u?[a]:[]]}outdated(){return Object.keys(this.inherited).filter(i=>i!==w&&this.get(i)===void 0)}}}),3507:(function(B,x,h){h.d(x,{V:function(){return T},r:function(){return w}});
var I=h(968);var P=h(6906);const R=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in sys.argv[1:]:
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function w(O){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(O)}function M(O,_){return O.match(new RegExp(`(?<=^cmake-rig ${_} ).+`,"gm"))??[]}class T{inspection;program;packages;answer=(0,
I.RZ)(async()=>{if(this.program===void 0)return"";const _=await this.ask(this.program);if(!/^cmake-rig done\r?$/m.test(_.stdout)){this.inspection.probeFailed(this.program,_)}return _.stdout});constructor(_,D,E){
this.inspection=_;this.program=D;this.packages=E}async foldersOf(..._){const D=await this.answer();return _.flatMap(E=>M(D,E))}async torch(){const{machine:_}=this.inspection;const D=(0,P.wG)(_);const E=(await this.
foldersOf("torch")).find(u=>_.files.isFolder(D.join(u,"lib")));if(!E)return void 0;const i=_.files.read(D.join(E,"version.py"))??"";return{libraries:D.join(E,"lib"),cudaVersion:/^cuda\b.*= *['"]([\d.]+)/m.
exec(i)?.[1]}}async anyTorchFolder(){const{machine:_}=this.inspection;const D=this.program===void 0?(0,P.K7)(_,"python3")??(0,P.K7)(_,"python"):void 0;return M(D?(await this.ask(D)).stdout:await this.
answer(),"torch")[0]}ask(_){const{machine:D}=this.inspection;const E=(0,P.wG)(D);const i=this.inspection.variable("PYTHONPATH")?.split(E.delimiter).filter(a=>E.isAbsolute(a));const u={...D.variables,PYTHONPATH:i?.
join(E.delimiter),PYTHONIOENCODING:"utf-8"};return D.probe(_,["-c",R,"torch",...this.packages],u)}}}),3336:(function(B,x,h){h.d(x,{i:function(){return E},r:function(){return D}});var I=h(2869);var P=h(
3342);var R=h(5324);var w=h(6906);var M=h(3708);var T=h(3507);var O=h(7158);var _=h(6495);function D(i){const u=i.map(c=>_.c.find(m=>m.spellArch(c)));const[a]=u;if(!a||u.includes(void 0)){const c=(0,R.
TL)(i[u.indexOf(void 0)]??"");return new P.HR(`${c} is not an architecture such as 80, 8.6+PTX, 90a, 100f or gfx942`)}return u.every(c=>c===a)?a:new P.HR("it mixes the architectures of two vendors")}function E(i,u){
const{settings:a,command:[c=""]=[]}=u;const m=(0,O.s)(u);const v=(0,O.P)(a.options,m.options);const b=[...m.problems,...v.problems];const g=(S,j)=>{if(!(j instanceof P.HR))return j;b.push((0,I.z3)("ba\
d-usage",j.about(S)));return void 0};const A=(0,M.jF)(a.variables).flatMap(({line:S,edit:j})=>g(`variables, line ${S}`,j)??[]);const y=a["gpu-archs"].map(S=>S.toLowerCase());const U=y.length>0?g("gpu-\
archs",D(y)):void 0;const L=a["gpu-vendor"];if(U&&L!=="auto"&&L!==U.name){g("gpu-archs",new P.HR(`they are ${U.name}'s, but gpu-vendor is ${L}`))}const G=(0,T.r)(c)?(0,w.Kp)(i,c):void 0;const N=a.python;
const k=N&&g("python",(0,w.Kp)(i,N)??new P.HR(`there is no program ${(0,R.TL)(N)}`));if(!N&&!G&&a["library-path"].includes("torch")){g("library-path",new P.HR("torch needs the python input, to know wh\
ose torch is meant"))}if(b.length>0)return b;const V=G??k;return{...u,vendors:U?[U]:_.c.filter(({name:S})=>L==="auto"||L===S),archs:U&&y,python:V,runsPython:!!G,options:v.settings,edits:A}}}),6495:(function(B,x,h){
h.d(x,{c:function(){return Ot}});var I=h(682);var P=h(4813);var R=h(3515);;const w=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/;const M=new Map([["a",{arch:90,version:"12.0"}],
["f",{arch:100,version:"12.9"}]]);const T=[32,53,62,72,87,88,101,110];const O=new Map([[101,110],[110,101]]);function _(t){const[,s="",e="",n="",o=""]=w.exec(t.toLowerCase())??[];const r=Number(s+e);if(r<
(M.get(n)?.arch??30))return void 0;return{number:r,variant:n,code:o==="+ptx"?"":o,hasPtx:o!==""&&o!=="-real"}}function D({number:t,variant:s,code:e}){return`${t}${s}${e}`}function E(t){const s=_(t);return s&&
D(s)}function i({number:t,variant:s,hasPtx:e}){return`${Math.floor(t/10)}.${t%10}${s==="a"?"a":""}${e?"+PTX":""}`}const u=[[30,0,10],[35,0,11],[37,0,11],[50,0,12],[52,0,12],[53,0,12],[60,8,12],[61,8,12],
[62,8,12],[70,9,12],[72,9,12],[75,10,13],[80,11,13]];function a(t){if(!(Number.parseFloat(t)<11.1))return void 0;const s=Number.parseInt(t,10);return u.filter(([,e,n])=>e<=s&&s<=n).map(([e])=>e)}function c(t,s){
const e=[s.number,O.get(s.number)].find(n=>n&&t.includes(n));return e?{...s,number:e}:void 0}function m(t,s){const e=Math.max(...t.filter(n=>n<s.number&&!T.includes(n)));return e>0?{number:e,variant:"",
code:"",hasPtx:true}:void 0}function v(t,s){const[e,n]=[_(t),Number(s)];if(!e||c([n],e))return true;if(e.number>n||e.variant==="a")return false;const o=e.variant==="f"||e.code==="-real";return!o||Math.
floor(e.number/10)===Math.floor(n/10)}var b=h(968);var g=h(5324);var A=h(6906);var y=h(5512);var U=h(3807);;const L=new Map([["210","53"],["186","62"],["194","72"],["234","87"],["23x","87"],["264","11\
0"]]);const G=new Map([["36","87"],["38","110"]]);function N({machine:{files:t}}){const s=t.read("/etc/nv_tegra_release");const e=/nvidia,tegra(\w+)/.exec(t.read("/proc/device-tree/compatible")??"")?.[1];
const n=s!==void 0||t.exists("/dev/nvhost-ctrl-gpu");if(!n)return[];const o=L.get(e??"")??G.get(/^# R(\d+)/.exec(s??"")?.[1]??"");const r=t.read("/proc/device-tree/model")?.replaceAll("\0","").trim()??
"NVIDIA Jetson";return[{id:"0",name:r,arch:o,uuid:void 0,instances:[]}]};function k(t){return!/^\s*(?:GPU|MIG)-/.test(t)}function V(t,s,e){const n=k(t);const o=(0,y.P$)(t,r=>{if(!n)return k(r)?void 0:
e(r.trim());return s[Number.parseInt(r,10)]});return new Set(o).size===o.length?o:[]};const S=["index","uuid","compute_cap","driver_version","memory.total","name"];const j="it needs a reset";const z=[
["pstate",/is lost|Unknown Error/i,"the driver cannot reach it"],["pstate",/requires reset/i,j],["gpu_recovery_action",/reset|reboot/i,j],["reset_status.reset_required",/^Yes$/i,j],["fabric.state",/^In Progress$/i,
"the fabric manager has not finished setting it up"],["compute_mode",/^Prohibited$/i,"its compute mode is Prohibited"]];const q=["index",...new Set(z.map(([t])=>t)),"mig.mode.current"];const Y={badArgument:2,
noDevices:6};const tt=/^Unable to determine the device handle for .*/gim;async function W(t,s,e){const n=await t.ask(s,`--query-gpu=${e.join(",")}`,"--format=csv,noheader,nounits");const o=/Field "(.+?)" is not a valid field/.
exec(n.stdout+n.stderr)?.[1]??"";if(n.status===Y.badArgument&&e.includes(o)){return W(t,s,e.filter(f=>f!==o))}const r=n.stdout.split("\n").flatMap(f=>{const l=f.split(",").map(d=>d.trim());if(l.length<
e.length||!/^\d{1,4}$/.test(l[0]??""))return[];return new Map(e.map((d,C)=>[d,l.slice(C,d==="name"?void 0:C+1).join(", ")]))});return{rows:r,answer:n}}function et(t){return new Map(t.split(/^(?=\S)/m).
map(s=>[/^GPU (\d+):/.exec(s)?.[1]??"",[...s.matchAll(/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/gm)].map(([,e="",n=""])=>({profile:e,uuid:n}))]))}function nt(t,s,e){const n=(d,C)=>C.exec(t.get(d)??s?.get(
d)??"")?.[0];const o=[...t.values()].some(d=>/GPU is lost/i.test(d));const r=n("memory.total",/^\d+/);const f={id:t.get("index")??"",name:t.get("name")??"",arch:n("compute_cap",/^\d{1,2}\.\d$/)?.replace(
".",""),obstacle:o?"the driver cannot reach it":z.find(([d,C])=>n(d,C))?.[2],isExclusive:n("compute_mode",/^Exclusive/i)!==void 0};const l=e.length===0&&n("mig.mode.current",/^Enabled$/i);return{...f,
obstacle:f.obstacle??(l?"it is in MIG mode and has no instance":void 0),uuid:n("uuid",/^GPU-[\w-]+$/),memoryMiB:r?Number(r):void 0,driver:n("driver_version",/^\d+(?:\.\d+)+$/),instances:e.map(({profile:d,
uuid:C})=>({...f,name:`${f.name} MIG ${d}`,uuid:C,id:C,isSolitary:true}))}}function st(t,s){const e=Math.max(t.length+s.length,...t.map(({id:o})=>Number(o)+1));const n=s.toReversed();return Array.from(
{length:e},(o,r)=>{const f=String(r);const l=()=>({id:f,name:"unknown card",arch:void 0,uuid:void 0,instances:[],obstacle:`the driver cannot reach it (${n.pop()?.trim()??"it is not listed"})`});return t.
find(d=>d.id===f)??l()})}async function rt(t,s){const[{rows:e,answer:n},o,r]=await Promise.all([W(t,s,S),W(t,s,q),t.ask(s,"-L")]);const f=et(r.stdout);const l=e.map(p=>{const $=p.get("index")??"";return nt(
p,o.rows.find(X=>X.get("index")===$),f.get($)??[])});const d=`${n.stdout}
${n.stderr}`.match(tt)??[];const C=d.length===0&&(n.status===Y.noDevices||n.status===0&&/^(?:No devices.*)?$/.test(n.stdout.trim()));if(l.length===0){if(!C)t.driverFailed(t.describeFailure("nvidia-smi",
n));return[]}if(n.status!==0&&d.length===0){t.probeFailed("nvidia-smi",{...n,stdout:n.stdout.replace(/^\d+,.*\n?/gm,"")})}return d.length>0?st(l,d):l};const it="/usr/lib/wsl/lib/nvidia-smi";function ot(t,s){
if(s===void 0){return t.flatMap(r=>r.instances.length>0?r.instances:r)}const e=r=>r.instances[0]??r;const n=t.flatMap(r=>r.instances);const o=(0,b.x)(r=>{const f=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(r)?.[1];
const l=(0,y.hR)(t,f??r);return(0,y.hR)(n,r)??(l&&(f?{...e(l),uuid:r}:e(l)))});return V(s,t.map(e),o)}function at(t,s,e){const n=`CUDA_VISIBLE_DEVICES hides all ${(0,g.hS)(e,"NVIDIA GPU")}.`;if((0,y.BX)(
s))t.note(n);else{t.warn(n,"CUDA stops at the first entry that names no GPU, and sees none if an entry repeats.")}}async function ct(t){const{machine:s}=t;const e=(0,A.K7)(s,"nvidia-smi")??[it].find(p=>s.
files.isProgram(p));const n=e?await rt(t,e):N(t);if(n.length===0)return void 0;const o={source:e?"nvidia-smi":"Jetson",driver:n.find(({driver:p})=>p)?.driver};const r=s.variables.CUDA_VISIBLE_DEVICES;
const f=ot(n,r);if(r!==void 0&&f.length===0)at(t,r,n.length);const l=s.variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"&&(0,b.Am)(n.map(({name:p,arch:$})=>`${p} ${$??""}`)).length>1;const d=(0,b.Am)((0,U.d)(
n));if(r!==void 0&&k(r)&&l&&f.length>0&&f.length<n.length){const p=r.split(",").map(F=>F.trim());const $=d.length>1;if($){t.warn(`The GPUs differ, so the indexes in CUDA_VISIBLE_DEVICES may mean any o\
f them. All their architectures are built for.`,"Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.")}const X=f.map((F,wt)=>({...F,id:p[wt]??F.id,arch:$?void 0:F.arch}));return{...o,visible:X,
archs:d}}const C=l||!k(r??"")||n.some(({obstacle:p,instances:$})=>p??$.length>0);return{...o,visible:f.map(p=>({...p,id:(C?p.uuid:void 0)??p.id})),archs:(0,U.d)(f)}}var dt=h(2317);var H=h(9628);;const ut=new Map(
[[11,450],[12,525],[13,580]]);function lt({machine:t},s,{root:e,source:n,compiler:o}){for(const r of["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"]){s.setDetected(r,e,n)}s.setDetected("CUDACXX",o,n);if(o)
s.putOnPath((0,A.wG)(t).dirname(o),"nvcc")}function ht(t,s,e){if(!e?.archs)return s;const{archs:n,version:o,root:r}=e;const f=`CUDA ${o??r} cannot compile for architecture ${s.number}${s.variant}`;const l=c(
n,s);const d=M.get(s.variant)?.version;if(l&&d&&o&&(0,H.Zy)(o,d)<0){t.warn(`${f}, so ${l.number} stands in for it.`,`That suffix needs CUDA ${d} or later.`);return{...l,variant:""}}if(l)return l;const C=m(
n,s);if(!C)t.warn(`${f}, so it is left out.`,"That GPU needs an older toolkit.");else{const p="The driver then compiles kernels at start-up. A newer toolkit avoids that.";t.warn(`${f}, so ${C.number} \
with PTX stands in for it.`,p)}return C}async function ft({machine:t},s,{python:e,toolkit:n}){const o=await e.anyTorchFolder();const r=o&&t.files.read((0,A.wG)(t).join(o,"utils","cpp_extension.py"));const f=/supported_arches\s*=\s*\[([^\]]*)\]/.
exec(r??"")?.[1]?.match(/\d+\.\d\w?/g);const l=(f??[]).flatMap(p=>_(p)??[]);const d=l.map(({number:p})=>p).filter(p=>n?.archs?.includes(p)??true);const C=s.flatMap(p=>{if(l.length===0||l.some($=>$.number===
p.number&&$.variant===p.variant)){return p}return d.includes(p.number)?{...p,variant:""}:m(d,p)??[]}).map(i);return C.filter(p=>!C.includes(`${p}+PTX`))}function mt(t,{driver:s,toolkit:e}){const n=e?.
version??"";const o=ut.get(Number.parseInt(n,10))??0;if(!s||Number.parseInt(s,10)>=o)return;t.warn(`CUDA ${n} needs driver ${o} or later, but the driver is ${s}.`,"Its programs run only with a forward\
-compatibility package.")}async function pt(t,s,e){const n=e.archs.flatMap(r=>_(r)??[]).flatMap(r=>ht(t,r,e.toolkit)??[]);if(e.isRequested&&n.length===0){t.fail("gpu-archs: the toolkit can compile for\
 none of them.")}const o={CUDAARCHS:n.map(D),TORCH_CUDA_ARCH_LIST:await ft(t,n,e)};for(const[r,f]of Object.entries(o)){(0,dt.hn)(t,s,e,{name:r,archs:f,spell:E})}mt(t,e);return o.CUDAARCHS};const vt="/\
usr/lib/nvidia-cuda-toolkit";function J({machine:t},s){const e=(0,A.wG)(t);const n=t.files.realPath(s);const o=e.dirname(n)===t.files.realPath(e.dirname(s));return o||e.basename(n)!==e.basename(s)?s:n}
function K(t,s){const{machine:e}=t;const n=(0,A.wG)(e).join(s,"bin",(0,A.kX)(e,"nvcc"));return e.files.isProgram(n)?J(t,n):void 0}async function Z(t,s){const e=(0,A.wG)(t.machine);const n=J(t,s);const{
stdout:o,stderr:r}=await t.ask(n,"-v","__cmake_rig__");const f=/^#\$ TOP=(.+?)\r?$/m.exec(`${o}
${r}`)?.[1];const l=f&&e.resolve(f).replace(/[/\\]targets[/\\][^/\\]+$/,"");const d=l&&!l.startsWith(vt)&&K(t,l);return d?l:e.resolve(n,"..","..")}async function _t(t){const s=(0,H.EA)(t,["CUDA_HOME",
"CUDAToolkit_ROOT"]);const e=t.variable("CUDACXX");if(e){const n=(0,A.Kp)(t.machine,e)??(0,A.Kp)(t.machine,e.split(" -",1).join(""));if(!n){t.fail(`CUDACXX=${(0,g.TL)(e)} is not a program that exists.`,
"Correct it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(n)){s.push({root:await Z(t,n),source:"CUDACXX"})}}(0,H.Bz)(t,s);return[...s,...(0,H.EA)(t,["CUDA_PATH"])][0]}async function Q(t,s){const{machine:e}=t;
const n=(0,A.wG)(e);const o=(0,A.K7)(e,"nvcc");if(o)return{root:await Z(t,o),source:"nvcc on PATH"};const r=t.variable("CONDA_PREFIX");const f=t.variable("PROGRAMFILES")??"C:\\Program Files";const l=e.
platform==="win32"?(0,H.ll)(e,n.join(f,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...(0,H.ll)(e,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(r?[r,n.join(r,"Library")]:[]).map(
d=>({root:d,source:"CONDA_PREFIX"})),...(await s.foldersOf("nvidia")).flatMap(d=>(0,H.ll)(e,d,/^cu\d+$/)).map(d=>({root:d,source:"pip"})),...l.map(d=>({root:d,source:"its usual folder"}))].find(({root:d})=>K(
t,d))}function Et({machine:t},s){const e=n=>t.files.read((0,A.wG)(t).join(s,n))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(e("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(e(
"version.txt"))?.[1]}async function gt(t,s){const[e,n]=await Promise.all([t.ask(s,"--version"),t.ask(s,"--list-gpu-arch")]);const o=/\bV(\d+\.\d+[\d.]*)/.exec(e.stdout)?.[1];if(!o)t.probeFailed(s,e);const r=n.
stdout.match(/(?<=^compute_)\d+/gm)?.map(Number);return{version:o,archs:r??a(o??"")}}function At({machine:t},s){const{files:e}=t;const n=(0,A.wG)(t);const o=[s,...(0,H.ll)(t,n.join(s,"targets"),/-linux$/)];
const r=(l,d)=>l.flatMap(C=>d.map(p=>n.join(C,p)));const f=t.platform==="win32"?r([s],["bin/x64","bin"]):[...r([s],["lib64"]),...r(o.toReversed(),["lib"])];return{include:r(o,["include"]).find(l=>e.isFile(
n.join(l,"cuda_runtime.h"))),libraries:f.find(l=>e.list(l).some(d=>/^(?:libcudart\.so|cudart64_)/.test(d)))}}function Dt({machine:t},s){const[,e,n=""]=/^(.+)\/cuda(\/[\d.]+)?$/.exec(s)??[];return[`${e??
""}/math_libs${n}/lib64`].filter(o=>e&&t.files.isFolder(o))}async function Pt(t,s){let e=await _t(t)??await Q(t,s);if(e&&!K(t,e.root)&&(0,A.K7)(t.machine,"nvcc")){t.warn(`${e.source} names ${e.root}, \
which has no nvcc. The one on PATH is used for what the job leaves unset.`);e=await Q(t,s)}if(!e)return void 0;const n=K(t,e.root);const o=n?await gt(t,n):void 0;const r=o?.version??Et(t,e.root);return{
...e,compiler:n,version:r,archs:o?.archs,...At(t,e.root),moreLibraries:Dt(t,e.root)}};const bt={name:"nvidia",toolkitName:"CUDA",language:"CUDA",deviceVariables:["CUDA_VISIBLE_DEVICES","CUDA_DEVICE_OR\
DER"],masks:{mask:"CUDA_VISIBLE_DEVICES",innerMasks:[]},findDevices:ct,rootVariables:["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"],pythonPackages:["nvidia"],findToolkit:Pt,exportToolkit:lt,openMpFolders:()=>[],
spellArch:E,archVariable:"CUDAARCHS",exportArchs:pt,runsOn:v,switches:t=>["WITH_GPU",...(0,R.Jb)(t).cuda],moreArchEntries:[]};;const Ct={nvidia:bt,amd:P.T};const Ot=I.M.map(t=>Ct[t])}),3589:(function(B,x,h){
h.d(x,{o:function(){return R}});var I=h(7598);var P=h.n(I);function R(w,M){return(0,I.createHash)("sha256").update(w).digest("hex").slice(0,M)}})};;

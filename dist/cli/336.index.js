"use strict";exports.id=336;exports.ids=[336];exports.modules={3708:(function(F,L,f){f.d(L,{EH:function(){return R},HU:function(){return u},jF:function(){return i}});var I=f(3342);var w=f(968);var $=f(6092);var O=f(
8390);const R=128*1024-1;const T="write A=x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x. A value of several lines goes between A<<END and END";const C="NODE_OPTIONS and names that star\
t with GITHUB_, RUNNER_ or ACTIONS_ belong to the runner, and cannot be set";function E(a){if(!$.nN.test(a.name)){return new I.HR(`it does not start with a variable name; ${T}`)}if((0,$.Bs)(a.name))return new I.
HR(C);return a.value.includes("\0")?new I.HR("the value has a NUL character"):a}function D(a){const c=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.exec(a);if(!c)return new I.HR(`it is not an edit; ${T}`);
const[m,v="",P,g]=c;return E({name:v,operator:g,delimiter:P,value:a.slice(m.length)})}function _(a){return/^[A-Za-z\d+/]+==?$/.test(a)&&/[a-z]/.test(a)&&/[A-Z\d]/.test(a)&&(a.length%4===0||a.length>16)}
function i(a){const c=a.split(/\r?\n/);const m=[];for(let v=0;v<c.length;v++){const[P,g]=[c[v]?.trim()??"",v+1];const[,A,y]=/^([^=<]*)<< *(\S+)$/.exec(P)??[];if(A!==void 0){do v++;while(v<c.length&&c[v]?.
trim()!==y);const M=c.slice(g,v).join("\n");const x=new I.HR("it starts a value of several lines, but no later line has just the word that follows <<");m.push({line:g,edit:v<c.length?E({name:A,operator:"",
delimiter:void 0,value:M}):x})}else if(m.length>0&&_(P)){m.push({line:g,edit:new I.HR(`it looks like the rest of the value above it; ${T}`)})}else if(P)m.push({line:g,edit:D(P)})}return m}function u(a,c,m){
const{operator:v,value:P,delimiter:g=m}=a;if(v==="")return P;if(v==="?")return c===void 0?P:void 0;const[A,y]=[(0,O.Mc)(c,g),(0,O.Mc)(P,g)];if(c===void 0&&(v==="-"||y.length===0))return void 0;if(v===
"^")return(0,w.Am)([...y,...A]).join(g);if(v==="+")return(0,w.Am)([...A,...y]).join(g);const M=new Set(y);return A.filter(x=>!M.has(x)).join(g)}}),8390:(function(F,L,f){f.d(L,{Ew:function(){return C},
Mc:function(){return T},TP:function(){return O},hS:function(){return E},iC:function(){return D},q0:function(){return R}});var I=f(968);var w=f(6906);var $=f(9628);const O="CMAKE_RIG_DETECTED";const R="\
variables";function T(_,i){return(0,I.Am)((_??"").split(i)).filter(Boolean)}function C({platform:_},i){return _==="win32"?i.toUpperCase():i}function E(_){const i=new Map(Object.entries(_.variables).map(
([a,c])=>[C(_,a),c]));const{delimiter:u}=(0,w.wG)(_);for(const[a,c]of new URLSearchParams(i.get(O))){const m=C(_,a);if(m==="PATH"){i.set(m,T(i.get(m),u).filter(v=>v!==c).join(u))}else if(i.get(m)===c)
i.delete(m)}i.delete(O);return Object.fromEntries(i)}class D{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(i,u,a){this.machine=i;this.inherited=u;this.preserved=new Set(
a.map(c=>C(i,c)))}get(i){const u=C(this.machine,i);const a=this.preserved.has(u)||u==="PATH";return this.byName.get(u)?.value??(a?this.inherited[i]:void 0)??this.machine.variables[u]}isEdited(i){return this.
byName.get(C(this.machine,i))?.source===R}set(i,u,a,c){const m=C(this.machine,i);if(this.preserved.has(m))return;this.byName.set(m,{name:i,value:u,source:a,shown:c});if(m!=="PATH")this.detected.delete(
i)}setDetected(i,u,a){if(!u||this.get(i)||this.preserved.has(C(this.machine,i)))return;this.set(i,u,a,u);this.detected.set(i,u)}prepend(i,u,a){const{delimiter:c}=(0,w.wG)(this.machine);const m=T(this.
get(i),c);const v=this.byName.get(i);const P=`${u}${c}${v?.shown??"\u2026"}`;this.set(i,(0,I.Am)([u,...m]).join(c),v?`${a}; ${v.source}`:a,P)}putOnPath(i,u){const{machine:a}=this;if(!a.files.isFolder(
i)||(0,$.mY)(a,i))return;const c=(0,w.wG)(a);const m=(g,A)=>a.files.isProgram(c.join(g,(0,w.kX)(a,A)));const v=T(this.get("PATH"),c.delimiter);const P=v.find(g=>m(g,u))===i||m(i,"python3");if(v.includes(
i)&&P)return;this.prepend("PATH",i,`the toolkit's ${u}`);if(!v.includes(i)&&!this.preserved.has("PATH")){this.detected.append("PATH",i)}}list(){const i=new URLSearchParams(this.detected);for(const[c,m]of new URLSearchParams(
this.inherited[O])){if(c==="PATH"?!i.has(c,m):!this.byName.has(C(this.machine,c))){i.append(c,m)}}const u=i.size>0||this.inherited[O]!==void 0;const a={name:O,value:i.toString(),source:"cmake-rig",shown:void 0};
return[...this.byName.values(),...u?[a]:[]]}outdated(){return Object.keys(this.inherited).filter(i=>i!==O&&this.get(i)===void 0)}}}),3507:(function(F,L,f){f.d(L,{V:function(){return T},r:function(){return O}});
var I=f(968);var w=f(6906);const $=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in sys.argv[1:]:
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function O(C){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(C)}function R(C,E){return C.match(new RegExp(`(?<=^cmake-rig ${E} ).+`,"gm"))??[]}class T{inspection;program;packages;answer=(0,
I.RZ)(async()=>{if(this.program===void 0)return"";const E=await this.ask(this.program);if(!/^cmake-rig done\r?$/m.test(E.stdout)){this.inspection.probeFailed(this.program,E)}return E.stdout});constructor(E,D,_){
this.inspection=E;this.program=D;this.packages=_}async foldersOf(...E){const D=await this.answer();return E.flatMap(_=>R(D,_))}async torch(){const{machine:E}=this.inspection;const D=(0,w.wG)(E);const _=(await this.
foldersOf("torch")).find(u=>E.files.isFolder(D.join(u,"lib")));if(!_)return void 0;const i=E.files.read(D.join(_,"version.py"))??"";return{libraries:D.join(_,"lib"),cudaVersion:/^cuda\b.*= *['"]([\d.]+)/m.
exec(i)?.[1]}}async anyTorchFolder(){const{machine:E}=this.inspection;const D=this.program===void 0?(0,w.K7)(E,"python3")??(0,w.K7)(E,"python"):void 0;return R(D?(await this.ask(D)).stdout:await this.
answer(),"torch")[0]}ask(E){const{machine:D}=this.inspection;const _=(0,w.wG)(D);const i=this.inspection.variable("PYTHONPATH")?.split(_.delimiter).filter(a=>_.isAbsolute(a));const u={...D.variables,PYTHONPATH:i?.
join(_.delimiter),PYTHONIOENCODING:"utf-8"};return D.probe(E,["-c",$,"torch",...this.packages],u)}}}),3336:(function(F,L,f){f.d(L,{i:function(){return _},r:function(){return D}});var I=f(2869);var w=f(
3342);var $=f(5324);var O=f(6906);var R=f(3708);var T=f(3507);var C=f(7158);var E=f(6495);function D(i){const u=i.map(c=>E.c.find(m=>m.spellArch(c)));const[a]=u;if(!a||u.includes(void 0)){const c=(0,$.
TL)(i[u.indexOf(void 0)]??"");return new w.HR(`${c} is not an architecture such as 80, 8.6+PTX, 90a, 100f or gfx942`)}return u.every(c=>c===a)?a:new w.HR("it mixes the architectures of two vendors")}function _(i,u){
const{settings:a,command:[c=""]=[]}=u;const m=(0,C.s)(u);const v=(0,C.P)(a.options,m.options);const P=[...m.problems,...v.problems];const g=(S,j)=>{if(!(j instanceof w.HR))return j;P.push((0,I.z3)("ba\
d-usage",j.about(S)));return void 0};const A=(0,R.jF)(a.variables).flatMap(({line:S,edit:j})=>g(`variables, line ${S}`,j)??[]);const y=a["gpu-archs"].map(S=>S.toLowerCase());const M=y.length>0?g("gpu-\
archs",D(y)):void 0;const x=a["gpu-vendor"];if(M&&x!=="auto"&&x!==M.name){g("gpu-archs",new w.HR(`they are ${M.name}'s, but gpu-vendor is ${x}`))}const B=(0,T.r)(c)?(0,O.Kp)(i,c):void 0;const N=a.python;
const k=N&&g("python",(0,O.Kp)(i,N)??new w.HR(`there is no program ${(0,$.TL)(N)}`));if(!N&&!B&&a["library-path"].includes("torch")){g("library-path",new w.HR("torch needs the python input, to know wh\
ose torch is meant"))}if(P.length>0)return P;const K=B??k;return{...u,vendors:M?[M]:E.c.filter(({name:S})=>x==="auto"||x===S),archs:M&&y,python:K,runsPython:!!B,options:v.settings,edits:A}}}),6495:(function(F,L,f){
f.d(L,{c:function(){return Ct}});var I=f(682);var w=f(4813);var $=f(3515);;const O=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/;const R=new Map([["a",{arch:90,version:"12.0"}],
["f",{arch:100,version:"12.9"}]]);const T=[32,53,62,72,87,88,101,110];const C=new Map([[101,110],[110,101]]);function E(t){const[,s="",e="",n="",o=""]=O.exec(t.toLowerCase())??[];const r=Number(s+e);if(r<
(R.get(n)?.arch??30))return void 0;return{number:r,variant:n,code:o==="+ptx"?"":o,hasPtx:o!==""&&o!=="-real"}}function D({number:t,variant:s,code:e}){return`${t}${s}${e}`}function _(t){const s=E(t);return s&&
D(s)}function i({number:t,variant:s,hasPtx:e}){return`${Math.floor(t/10)}.${t%10}${s==="a"?"a":""}${e?"+PTX":""}`}const u=[[30,0,10],[35,0,11],[37,0,11],[50,0,12],[52,0,12],[53,0,12],[60,8,12],[61,8,12],
[62,8,12],[70,9,12],[72,9,12],[75,10,13],[80,11,13]];function a(t){if(!(Number.parseFloat(t)<11.1))return void 0;const s=Number.parseInt(t,10);return u.filter(([,e,n])=>e<=s&&s<=n).map(([e])=>e)}function c(t,s){
const e=[s.number,C.get(s.number)].find(n=>n&&t.includes(n));return e?{...s,number:e}:void 0}function m(t,s){const e=Math.max(...t.filter(n=>n<s.number&&!T.includes(n)));return e>0?{number:e,variant:"",
code:"",hasPtx:true}:void 0}function v(t,s){const[e,n]=[E(t),Number(s)];if(!e||c([n],e))return true;if(e.number>n||e.variant==="a")return false;const o=e.variant==="f"||e.code==="-real";return!o||Math.
floor(e.number/10)===Math.floor(n/10)}var P=f(968);var g=f(5324);var A=f(6906);var y=f(5512);var M=f(3807);;const x=new Map([["210","53"],["186","62"],["194","72"],["234","87"],["23x","87"],["264","11\
0"]]);const B=new Map([["36","87"],["38","110"]]);function N({machine:{files:t}}){const s=t.read("/etc/nv_tegra_release");const e=/nvidia,tegra(\w+)/.exec(t.read("/proc/device-tree/compatible")??"")?.[1];
const n=s!==void 0||t.exists("/dev/nvhost-ctrl-gpu");if(!n)return[];const o=x.get(e??"")??B.get(/^# R(\d+)/.exec(s??"")?.[1]??"");const r=t.read("/proc/device-tree/model")?.replaceAll("\0","").trim()??
"NVIDIA Jetson";return[{id:"0",name:r,arch:o,uuid:void 0,instances:[]}]};function k(t){return!/^\s*(?:GPU|MIG)-/.test(t)}function K(t,s,e){const n=k(t);const o=(0,y.P$)(t,r=>{if(!n)return k(r)?void 0:
e(r.trim());return s[Number.parseInt(r,10)]});return new Set(o).size===o.length?o:[]};const S=["index","uuid","compute_cap","driver_version","memory.total","name"];const j="it needs a reset";const z=[
["pstate",/is lost|Unknown Error/i,"the driver cannot reach it"],["pstate",/requires reset/i,j],["gpu_recovery_action",/reset|reboot/i,j],["reset_status.reset_required",/^Yes$/i,j],["fabric.state",/^In Progress$/i,
"the fabric manager has not finished setting it up"],["compute_mode",/^Prohibited$/i,"its compute mode is Prohibited"]];const q=["index",...new Set(z.map(([t])=>t)),"mig.mode.current"];const Y={badArgument:2,
noDevices:6};const tt=/^Unable to determine the device handle for .*/gim;async function W(t,s,e){const n=await t.ask(s,`--query-gpu=${e.join(",")}`,"--format=csv,noheader,nounits");const o=/Field "(.+?)" is not a valid field/.
exec(n.stdout+n.stderr)?.[1]??"";if(n.status===Y.badArgument&&e.includes(o)){return W(t,s,e.filter(h=>h!==o))}const r=n.stdout.split("\n").flatMap(h=>{const l=h.split(",").map(d=>d.trim());if(l.length<
e.length||!/^\d{1,4}$/.test(l[0]??""))return[];return new Map(e.map((d,b)=>[d,l.slice(b,d==="name"?void 0:b+1).join(", ")]))});return{rows:r,answer:n}}function et(t){return new Map(t.split(/^(?=\S)/m).
map(s=>[/^GPU (\d+):/.exec(s)?.[1]??"",[...s.matchAll(/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/gm)].map(([,e="",n=""])=>({profile:e,uuid:n}))]))}function nt(t,s,e){const n=(d,b)=>b.exec(t.get(d)??s?.get(
d)??"")?.[0];const o=[...t.values()].some(d=>/GPU is lost/i.test(d));const r=n("memory.total",/^\d+/);const h={id:t.get("index")??"",name:t.get("name")??"",arch:n("compute_cap",/^\d{1,2}\.\d$/)?.replace(
".",""),obstacle:o?"the driver cannot reach it":z.find(([d,b])=>n(d,b))?.[2],isExclusive:n("compute_mode",/^Exclusive/i)!==void 0};const l=e.length===0&&n("mig.mode.current",/^Enabled$/i);return{...h,
obstacle:h.obstacle??(l?"it is in MIG mode and has no instance":void 0),uuid:n("uuid",/^GPU-[\w-]+$/),memoryMiB:r?Number(r):void 0,driver:n("driver_version",/^\d+(?:\.\d+)+$/),instances:e.map(({profile:d,
uuid:b})=>({...h,name:`${h.name} MIG ${d}`,uuid:b,id:b,isSolitary:true}))}}function st(t,s){const e=Math.max(t.length+s.length,...t.map(({id:o})=>Number(o)+1));const n=s.toReversed();return Array.from(
{length:e},(o,r)=>{const h=String(r);const l=()=>({id:h,name:"unknown card",arch:void 0,uuid:void 0,instances:[],obstacle:`the driver cannot reach it (${n.pop()?.trim()??"it is not listed"})`});return t.
find(d=>d.id===h)??l()})}async function rt(t,s){const[{rows:e,answer:n},o,r]=await Promise.all([W(t,s,S),W(t,s,q),t.ask(s,"-L")]);const h=et(r.stdout);const l=e.map(p=>{const U=p.get("index")??"";return nt(
p,o.rows.find(X=>X.get("index")===U),h.get(U)??[])});const d=`${n.stdout}
${n.stderr}`.match(tt)??[];const b=d.length===0&&(n.status===Y.noDevices||n.status===0&&/^(?:No devices.*)?$/.test(n.stdout.trim()));if(l.length===0){if(!b)t.driverFailed(t.describeFailure("nvidia-smi",
n));return[]}if(n.status!==0&&d.length===0){t.probeFailed("nvidia-smi",{...n,stdout:n.stdout.replace(/^\d+,.*\n?/gm,"")})}return d.length>0?st(l,d):l};const it="/usr/lib/wsl/lib/nvidia-smi";function ot(t,s){
if(s===void 0){return t.flatMap(r=>r.instances.length>0?r.instances:r)}const e=r=>r.instances[0]??r;const n=t.flatMap(r=>r.instances);const o=(0,P.x)(r=>{const h=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(r)?.[1];
const l=(0,y.hR)(t,h??r);return(0,y.hR)(n,r)??(l&&(h?{...e(l),uuid:r}:e(l)))});return K(s,t.map(e),o)}function at(t,s,e){const n=`CUDA_VISIBLE_DEVICES hides all ${(0,g.hS)(e,"NVIDIA GPU")}.`;if((0,y.BX)(
s))t.note(n);else{t.warn(n,"CUDA stops at the first entry that names no GPU, and sees none if an entry repeats.")}}async function ct(t){const{machine:s}=t;const e=(0,A.K7)(s,"nvidia-smi")??[it].find(p=>s.
files.isProgram(p));const n=e?await rt(t,e):N(t);if(n.length===0)return void 0;const o={source:e?"nvidia-smi":"Jetson",driver:n.find(({driver:p})=>p)?.driver};const r=s.variables.CUDA_VISIBLE_DEVICES;
const h=ot(n,r);if(r!==void 0&&h.length===0)at(t,r,n.length);const l=s.variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"&&(0,P.Am)(n.map(({name:p,arch:U})=>`${p} ${U??""}`)).length>1;const d=(0,P.Am)((0,M.d)(
n));if(r!==void 0&&k(r)&&l&&h.length>0&&h.length<n.length){const p=r.split(",").map(G=>G.trim());const U=d.length>1;if(U){t.warn(`The GPUs differ, so the indexes in CUDA_VISIBLE_DEVICES may mean any o\
f them. All their architectures are built for.`,"Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.")}const X=h.map((G,Ot)=>({...G,id:p[Ot]??G.id,arch:U?void 0:G.arch}));return{...o,visible:X,
archs:d}}const b=l||!k(r??"")||n.some(({obstacle:p,instances:U})=>p??U.length>0);return{...o,visible:h.map(p=>({...p,id:(b?p.uuid:void 0)??p.id})),archs:(0,M.d)(h)}}var dt=f(2317);var H=f(9628);;const ut=new Map(
[[11,450],[12,525],[13,580]]);function lt({machine:t},s,{root:e,source:n,compiler:o}){for(const r of["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"]){s.setDetected(r,e,n)}s.setDetected("CUDACXX",o,n);if(o)
s.putOnPath((0,A.wG)(t).dirname(o),"nvcc")}function ht(t,s,e){if(!e?.archs)return s;const{archs:n,version:o,root:r}=e;const h=`CUDA ${o??r} cannot compile for architecture ${s.number}${s.variant}`;const l=c(
n,s);const d=R.get(s.variant)?.version;if(l&&d&&o&&(0,H.Zy)(o,d)<0){t.warn(`${h}, so ${l.number} stands in for it.`,`That suffix needs CUDA ${d} or later.`);return{...l,variant:""}}if(l)return l;const b=m(
n,s);if(!b)t.warn(`${h}, so it is left out.`,"That GPU needs an older toolkit.");else{const p="The driver then compiles kernels at start-up. A newer toolkit avoids that.";t.warn(`${h}, so ${b.number} \
with PTX stands in for it.`,p)}return b}async function ft({machine:t},s,{python:e,toolkit:n}){const o=await e.anyTorchFolder();const r=o&&t.files.read((0,A.wG)(t).join(o,"utils","cpp_extension.py"));const h=/supported_arches\s*=\s*\[([^\]]*)\]/.
exec(r??"")?.[1]?.match(/\d+\.\d\w?/g);const l=(h??[]).flatMap(p=>E(p)??[]);const d=l.map(({number:p})=>p).filter(p=>n?.archs?.includes(p)??true);const b=s.flatMap(p=>{if(l.length===0||l.some(U=>U.number===
p.number&&U.variant===p.variant)){return p}return d.includes(p.number)?{...p,variant:""}:m(d,p)??[]}).map(i);return b.filter(p=>!b.includes(`${p}+PTX`))}function mt(t,{driver:s,toolkit:e}){const n=e?.
version??"";const o=ut.get(Number.parseInt(n,10))??0;if(!s||Number.parseInt(s,10)>=o)return;t.warn(`CUDA ${n} needs driver ${o} or later, but the driver is ${s}.`,"Its programs run only with a forward\
-compatibility package.")}async function pt(t,s,e){const n=e.archs.flatMap(r=>E(r)??[]).flatMap(r=>ht(t,r,e.toolkit)??[]);if(e.isRequested&&n.length===0){t.fail("gpu-archs: the toolkit can compile for\
 none of them.")}const o={CUDAARCHS:n.map(D),TORCH_CUDA_ARCH_LIST:await ft(t,n,e)};for(const[r,h]of Object.entries(o)){(0,dt.hn)(t,s,e,{name:r,archs:h,spell:_})}mt(t,e);return o.CUDAARCHS};const vt="/\
usr/lib/nvidia-cuda-toolkit";function J({machine:t},s){const e=(0,A.wG)(t);const n=t.files.realPath(s);const o=e.dirname(n)===t.files.realPath(e.dirname(s));return o||e.basename(n)!==e.basename(s)?s:n}
function V(t,s){const{machine:e}=t;const n=(0,A.wG)(e).join(s,"bin",(0,A.kX)(e,"nvcc"));return e.files.isProgram(n)?J(t,n):void 0}async function Z(t,s){const e=(0,A.wG)(t.machine);const n=J(t,s);const{
stdout:o,stderr:r}=await t.ask(n,"-v","__cmake_rig__");const h=/^#\$ TOP=(.+?)\r?$/m.exec(`${o}
${r}`)?.[1];const l=h&&e.resolve(h).replace(/[/\\]targets[/\\][^/\\]+$/,"");const d=l&&!l.startsWith(vt)&&V(t,l);return d?l:e.resolve(n,"..","..")}async function Et(t){const s=(0,H.EA)(t,["CUDA_HOME",
"CUDAToolkit_ROOT"]);const e=t.variable("CUDACXX");if(e){const n=(0,A.Kp)(t.machine,e)??(0,A.Kp)(t.machine,e.split(" -",1).join(""));if(!n){t.fail(`CUDACXX=${(0,g.TL)(e)} is not a program that exists.`,
"Correct it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(n)){s.push({root:await Z(t,n),source:"CUDACXX"})}}(0,H.Bz)(t,s);return[...s,...(0,H.EA)(t,["CUDA_PATH"])][0]}async function Q(t,s){const{machine:e}=t;
const n=(0,A.wG)(e);const o=(0,A.K7)(e,"nvcc");if(o)return{root:await Z(t,o),source:"nvcc on PATH"};const r=t.variable("CONDA_PREFIX");const h=t.variable("PROGRAMFILES")??"C:\\Program Files";const l=e.
platform==="win32"?(0,H.ll)(e,n.join(h,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...(0,H.ll)(e,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(r?[r,n.join(r,"Library")]:[]).map(
d=>({root:d,source:"CONDA_PREFIX"})),...(await s.foldersOf("nvidia")).flatMap(d=>(0,H.ll)(e,d,/^cu\d+$/)).map(d=>({root:d,source:"pip"})),...l.map(d=>({root:d,source:"its usual folder"}))].find(({root:d})=>V(
t,d))}function _t({machine:t},s){const e=n=>t.files.read((0,A.wG)(t).join(s,n))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(e("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(e(
"version.txt"))?.[1]}async function gt(t,s){const[e,n]=await Promise.all([t.ask(s,"--version"),t.ask(s,"--list-gpu-arch")]);const o=/\bV(\d+\.\d+[\d.]*)/.exec(e.stdout)?.[1];if(!o)t.probeFailed(s,e);const r=n.
stdout.match(/(?<=^compute_)\d+/gm)?.map(Number);return{version:o,archs:r??a(o??"")}}function At({machine:t},s){const{files:e}=t;const n=(0,A.wG)(t);const o=[s,...(0,H.ll)(t,n.join(s,"targets"),/-linux$/)];
const r=(l,d)=>l.flatMap(b=>d.map(p=>n.join(b,p)));const h=t.platform==="win32"?r([s],["bin/x64","bin"]):[...r([s],["lib64"]),...r(o.toReversed(),["lib"])];return{include:r(o,["include"]).find(l=>e.isFile(
n.join(l,"cuda_runtime.h"))),libraries:h.find(l=>e.list(l).some(d=>/^(?:libcudart\.so|cudart64_)/.test(d)))}}function Dt({machine:t},s){const[,e,n=""]=/^(.+)\/cuda(\/[\d.]+)?$/.exec(s)??[];return[`${e??
""}/math_libs${n}/lib64`].filter(o=>e&&t.files.isFolder(o))}async function Pt(t,s){let e=await Et(t)??await Q(t,s);if(e&&!V(t,e.root)&&(0,A.K7)(t.machine,"nvcc")){t.warn(`${e.source} names ${e.root}, \
which has no nvcc. The one on PATH is used for what the job leaves unset.`);e=await Q(t,s)}if(!e)return void 0;const n=V(t,e.root);const o=n?await gt(t,n):void 0;const r=o?.version??_t(t,e.root);return{
...e,compiler:n,version:r,archs:o?.archs,...At(t,e.root),moreLibraries:Dt(t,e.root)}};const bt={name:"nvidia",toolkitName:"CUDA",language:"CUDA",deviceVariables:["CUDA_VISIBLE_DEVICES","CUDA_DEVICE_OR\
DER"],masks:{mask:"CUDA_VISIBLE_DEVICES",innerMasks:[]},findDevices:ct,rootVariables:["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"],pythonPackages:["nvidia"],findToolkit:Pt,exportToolkit:lt,openMpFolders:()=>[],
spellArch:_,archVariable:"CUDAARCHS",exportArchs:pt,runsOn:v,switches:t=>["WITH_GPU",...(0,$.Jb)(t).cuda],moreArchEntries:[]};;const wt={nvidia:bt,amd:w.T};const Ct=I.M.map(t=>wt[t])})};;

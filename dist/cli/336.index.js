"use strict";exports.id=336;exports.ids=[336];exports.modules={3708:(function(K,S,m){m.d(S,{EH:function(){return T},HU:function(){return v},jF:function(){return o}});var M=m(3342);var P=m(968);var O=m(6092);var x=m(
8390);const T=128*1024-1;const y="write A=x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x. A value of several lines goes between A<<END and END";const R="NODE_OPTIONS and names that star\
t with GITHUB_, RUNNER_ or ACTIONS_ belong to the runner, and cannot be set";function p(l){if(!O.nN.test(l.name)){return new M.HR(`it does not start with a variable name; ${y}`)}if((0,O.Bs)(l.name))return new M.
HR(R);return l.value.includes("\0")?new M.HR("the value has a NUL character"):l}function w(l){const a=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.exec(l);if(!a)return new M.HR(`it is not an edit; ${y}`);
const[h,f="",C,A]=a;return p({name:f,operator:A,delimiter:C,value:l.slice(h.length)})}function _(l){return/^[A-Za-z\d+/]+==?$/.test(l)&&/[a-z]/.test(l)&&/[A-Z\d]/.test(l)&&(l.length%4===0||l.length>16)}
function o(l){const a=l.split(/\r?\n/);const h=[];for(let f=0;f<a.length;f++){const[C,A]=[a[f]?.trim()??"",f+1];const[,b,D]=/^([^=<]*)<< *(\S+)$/.exec(C)??[];if(b!==void 0){do f++;while(f<a.length&&a[f]?.
trim()!==D);const I=a.slice(A,f).join("\n");const U=new M.HR("it starts a value of several lines, but no later line has just the word that follows <<");h.push({line:A,edit:f<a.length?p({name:b,operator:"",
delimiter:void 0,value:I}):U})}else if(h.length>0&&_(C)){h.push({line:A,edit:new M.HR(`it looks like the rest of the value above it; ${y}`)})}else if(C)h.push({line:A,edit:w(C)})}return h}function v(l,a,h){
const{operator:f,value:C,delimiter:A=h}=l;if(f==="")return C;if(f==="?")return a===void 0?C:void 0;const[b,D]=[(0,x.Mc)(a,A),(0,x.Mc)(C,A)];if(a===void 0&&(f==="-"||D.length===0))return void 0;if(f===
"^")return(0,P.Am)([...D,...b]).join(A);if(f==="+")return(0,P.Am)([...b,...D]).join(A);const I=new Set(D);return b.filter(U=>!I.has(U)).join(A)}}),8390:(function(K,S,m){m.d(S,{Mc:function(){return R},
TP:function(){return T},hS:function(){return p},iC:function(){return w},q0:function(){return y}});var M=m(968);var P=m(6906);var O=m(6092);var x=m(9628);const T="CMAKE_RIG_DETECTED";const y="variables";
function R(_,o){return(0,M.Am)((_??"").split(o)).filter(Boolean)}function p(_){const o=new Map(Object.entries(_.variables).map(([l,a])=>[(0,O.Ew)(_,l),a]));const{delimiter:v}=(0,P.wG)(_);for(const[l,a]of new URLSearchParams(
o.get(T))){const h=(0,O.Ew)(_,l);if(h==="PATH"){o.set(h,R(o.get(h),v).filter(f=>f!==a).join(v))}else if(o.get(h)===a)o.delete(h)}o.delete(T);return Object.fromEntries(o)}class w{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(o,v,l){
this.machine=o;this.inherited=v;this.preserved=new Set(l.map(a=>(0,O.Ew)(o,a)))}get(o){const v=(0,O.Ew)(this.machine,o);const l=this.preserved.has(v)||v==="PATH";return this.byName.get(v)?.value??(l?this.
inherited[o]:void 0)??this.machine.variables[v]}isEdited(o){return this.byName.get((0,O.Ew)(this.machine,o))?.source===y}set(o,v,l,a){const h=(0,O.Ew)(this.machine,o);if(this.preserved.has(h))return;this.
byName.set(h,{name:o,value:v,source:l,shown:a});if(h!=="PATH")this.detected.delete(o)}setDetected(o,v,l){if(!v||this.get(o)||this.preserved.has((0,O.Ew)(this.machine,o)))return;this.set(o,v,l,v);this.
detected.set(o,v)}prepend(o,v,l){const{delimiter:a}=(0,P.wG)(this.machine);const h=R(this.get(o),a);const f=this.byName.get(o);const C=`${v}${a}${f?.shown??"\u2026"}`;this.set(o,(0,M.Am)([v,...h]).join(
a),f?`${l}; ${f.source}`:l,C)}putOnPath(o,v){const{machine:l}=this;if(!l.files.isFolder(o)||(0,x.mY)(l,o))return;const a=(0,P.wG)(l);const h=(A,b)=>l.files.isProgram(a.join(A,(0,P.kX)(l,b)));const f=R(
this.get("PATH"),a.delimiter);const C=f.find(A=>h(A,v))===o||h(o,"python3");if(f.includes(o)&&C)return;this.prepend("PATH",o,`the toolkit's ${v}`);if(!f.includes(o)&&!this.preserved.has("PATH")){this.
detected.append("PATH",o)}}list(){const o=new URLSearchParams(this.detected);for(const[a,h]of new URLSearchParams(this.inherited[T])){if(a==="PATH"?!o.has(a,h):!this.byName.has((0,O.Ew)(this.machine,a))){
o.append(a,h)}}const v=o.size>0||this.inherited[T]!==void 0;const l={name:T,value:o.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...v?[l]:[]]}outdated(){return Object.keys(
this.inherited).filter(o=>o!==T&&this.get(o)===void 0)}}}),3507:(function(K,S,m){m.d(S,{V:function(){return y},r:function(){return x}});var M=m(968);var P=m(6906);const O=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in sys.argv[1:]:
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function x(R){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(R)}function T(R,p){return R.match(new RegExp(`(?<=^cmake-rig ${p} ).+`,"gm"))??[]}class y{inspection;program;packages;answer=(0,
M.RZ)(async()=>{if(this.program===void 0)return"";const p=await this.ask(this.program);if(!/^cmake-rig done\r?$/m.test(p.stdout)){this.inspection.probeFailed(this.program,p)}return p.stdout});torchExtensionCode=(0,
M.RZ)(async()=>{const{machine:p}=this.inspection;const w=this.program===void 0?(0,P.K7)(p,"python3")??(0,P.K7)(p,"python"):void 0;const[_]=T(w?(await this.ask(w)).stdout:await this.answer(),"torch");const o=_&&
(0,P.wG)(p).join(_,"utils","cpp_extension.py");return(o&&p.files.read(o))??""});constructor(p,w,_){this.inspection=p;this.program=w;this.packages=_}async foldersOf(...p){const w=await this.answer();return p.
flatMap(_=>T(w,_))}async torch(){const{machine:p}=this.inspection;const w=(0,P.wG)(p);const _=(await this.foldersOf("torch")).find(v=>p.files.isFolder(w.join(v,"lib")));if(!_)return void 0;const o=p.files.
read(w.join(_,"version.py"))??"";return{libraries:w.join(_,"lib"),cudaVersion:/^cuda\b.*= *['"]([\d.]+)/m.exec(o)?.[1]}}ask(p){const{machine:w}=this.inspection;const _=(0,P.wG)(w);const o=this.inspection.
variable("PYTHONPATH")?.split(_.delimiter).filter(l=>_.isAbsolute(l));const v={...w.variables,PYTHONPATH:o?.join(_.delimiter),PYTHONIOENCODING:"utf-8"};return w.probe(p,["-c",O,"torch",...this.packages],
v)}}}),3336:(function(K,S,m){m.d(S,{ib:function(){return w},"in":function(){return l},r2:function(){return _}});var M=m(2869);var P=m(3342);var O=m(5324);var x=m(6906);var T=m(3708);var y=m(3507);var R=m(
7158);var p=m(7268);function w(a){return a.length===1&&a[0]?.toLowerCase()==="native"}function _(a){if(a.length===0||w(a))return void 0;const h=a.map(C=>p.c.find(A=>A.spellArch(C)??A.archSets.has(C.toLowerCase())));
const[f]=h;if(!f||h.includes(void 0)){const C=(0,O.TL)(a[h.indexOf(void 0)]??"");return new P.HR(`${C} is not an architecture such as 80, 8.6+PTX, 90a, all-major or gfx942`)}return h.every(C=>C===f)?f:
new P.HR("it mixes the architectures of two vendors")}const o=(a,h)=>(0,M.z3)("bad-usage",h.about(a));function v(a){const{settings:h}=a;const f=(0,R.s)(a);const C=(0,R.P)(h.options,f.options);const A=[
...f.problems,...C.problems];const b=(L,H)=>{if(!(H instanceof P.HR))return H;A.push(o(L,H));return void 0};const D=(0,T.jF)(h.variables).flatMap(({line:L,edit:H})=>b(`variables, line ${L}`,H)??[]);const I=h["\
gpu-archs"].map(L=>L.toLowerCase());const U=b("gpu-archs",_(I));const k=h["gpu-vendor"];if(U&&k!=="auto"&&k!==U.name){b("gpu-archs",new P.HR(`they are ${U.name}'s, but gpu-vendor is ${k}`))}return{vendors:U?
[U]:p.c.filter(({name:L})=>k==="auto"||k===L),archs:U&&I,options:C.settings,edits:D,problems:A}}function l(a,h){const{settings:f,command:[C=""]=[]}=h;const{problems:A,...b}=v(h);const D=(0,y.r)(C)?(0,
x.Kp)(a,C):void 0;const I=f.python;const U=I&&(0,x.Kp)(a,I);if(I&&!U){A.push(o("python",new P.HR(`there is no program ${(0,O.TL)(I)}`)))}if(!I&&!D&&f["library-path"].includes("torch")){const k=new P.HR(
"torch needs the python input, to know whose torch is meant");A.push(o("library-path",k))}if(A.length>0)return A;return{...h,...b,python:D??U,runsPython:Boolean(D)}}}),7268:(function(K,S,m){m.d(S,{c:function(){
return St}});var M=m(682);var P=m(4813);var O=m(3515);;const x=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/;const T=new Map([["a",{arch:90,version:"12.0"}],["f",{arch:100,version:"\
12.9"}]]);const y=[32,53,62,72,87,88,101,110];const R=new Map([[101,110],[110,101]]);function p(t){const[,s="",e="",n="",r=""]=x.exec(t.toLowerCase())??[];const i=Number(s+e);if(i<(T.get(n)?.arch??30))
return void 0;return{number:i,variant:n,code:r==="+ptx"?"":r,hasPtx:r!==""&&r!=="-real"}}function w({number:t,variant:s,code:e}){return`${t}${s}${e}`}function _(t){const s=p(t);return s&&w(s)}function o({
number:t,variant:s,hasPtx:e}){return`${Math.floor(t/10)}.${t%10}${s==="a"?"a":""}${e?"+PTX":""}`}const v=[[30,0,10],[35,0,11],[37,0,11],[50,0,12],[52,0,12],[53,0,12],[60,8,12],[61,8,12],[62,8,12],[70,
9,12],[72,9,12],[75,10,13],[80,11,13]];function l(t){if(!(Number.parseFloat(t)<11.1))return void 0;const s=Number.parseInt(t,10);return v.filter(([,e,n])=>e<=s&&s<=n).map(([e])=>e)}function a(t,s){const e=[
s.number,R.get(s.number)].find(n=>n&&t.includes(n));return e?{...s,number:e}:void 0}function h(t,s){const e=Math.max(...t.filter(n=>n<s.number&&!y.includes(n)));return e>0?{number:e,variant:"",code:"",
hasPtx:true}:void 0}function f(t=[],s=false){const e=t.filter(n=>n%10===0||n===Math.min(...t));return(s?e:t).map(n=>`${n}${n===Math.max(...e)?"+ptx":"-real"}`)}function C(t,s){const[e,n]=[p(t),Number(
s)];if(!e||a([n],e))return true;if(e.number>n||e.variant==="a")return false;const r=e.variant==="f"||e.code==="-real";return!r||Math.floor(e.number/10)===Math.floor(n/10)}var A=m(968);var b=m(5324);var D=m(
6906);var I=m(5512);var U=m(3807);;const k=new Map([["210","53"],["186","62"],["194","72"],["234","87"],["23x","87"],["264","110"]]);const L=new Map([["36","87"],["38","110"]]);function H({machine:{files:t}}){
const s=t.read("/etc/nv_tegra_release");const e=/nvidia,tegra(\w+)/.exec(t.read("/proc/device-tree/compatible")??"")?.[1];const n=s!==void 0||t.exists("/dev/nvhost-ctrl-gpu");if(!n)return[];const r=k.
get(e??"")??L.get(/^# R(\d+)/.exec(s??"")?.[1]??"");const i=t.read("/proc/device-tree/model")?.replaceAll("\0","").trim()??"NVIDIA Jetson";return[{id:"0",name:i,arch:r,uuid:void 0,instances:[]}]};function V(t){
return!/^\s*(?:GPU|MIG)-/.test(t)}function st(t,s,e){const n=V(t);const r=(0,I.P$)(t,i=>{if(!n)return V(i)?void 0:e(i.trim());return s[Number.parseInt(i,10)]});return new Set(r).size===r.length?r:[]};
const rt=["index","uuid","compute_cap","driver_version","memory.total","name"];const W="it needs a reset";const Y=[["pstate",/is lost|Unknown Error/i,"the driver cannot reach it"],["pstate",/requires reset/i,
W],["gpu_recovery_action",/reset|reboot/i,W],["reset_status.reset_required",/^Yes$/i,W],["fabric.state",/In Progress$/i,"the fabric manager has not finished setting it up"],["compute_mode",/^Prohibited$/i,
"its compute mode is Prohibited"]];const it=["index",...new Set(Y.map(([t])=>t)),"mig.mode.current","memory.used"];const J={badArgument:2,noDevices:6};async function X(t,s,e,n){const r=await t.ask(s,`\
--query-gpu=${e.join(",")}`,"--format=csv,noheader,nounits",...n);const i=/Field "(.+?)" is not a valid field/.exec(r.stdout+r.stderr)?.[1]??"";if(r.status===J.badArgument&&e.includes(i)){return X(t,s,
e.filter(d=>d!==i),n)}const c=r.stdout.split("\n").flatMap(d=>{const u=d.split(",").map(g=>g.trim());if(u.length<e.length||!/^\d{1,4}$/.test(u[0]??""))return[];return new Map(e.map((g,E)=>[g,u.slice(E,
g==="name"?void 0:E+1).join(", ")]))});return{rows:c,answer:r}}function ot(t){return new Map(t.split(/^(?=\S)/m).map(s=>[/^GPU (\d+):/.exec(s)?.[1]??"",[...s.matchAll(/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/gm)].
map(([,e="",n=""])=>({profile:e,uuid:n}))]))}function at(t,s,e){const n=(g,E)=>E.exec(t.get(g)??s?.get(g)??"")?.[0];const r=[...t.values()].some(g=>/GPU is lost/i.test(g));const i=n("memory.total",/^\d+/);
const c=n("memory.used",/^\d+/);const d={id:t.get("index")??"",name:t.get("name")??"",arch:n("compute_cap",/^\d{1,2}\.\d$/)?.replace(".",""),obstacle:r?"the driver cannot reach it":Y.find(([g,E])=>n(g,
E))?.[2],isExclusive:n("compute_mode",/^Exclusive/i)!==void 0};const u=e.length===0&&n("mig.mode.current",/^Enabled$/i);return{...d,obstacle:d.obstacle??(u?"it is in MIG mode and has no instance":void 0),
uuid:n("uuid",/^GPU-[\w-]+$/),memoryMiB:i?Number(i):void 0,index:Number(d.id),usedMemory:i&&c?Number(c)/Number(i):void 0,driver:n("driver_version",/^\d+(?:\.\d+)+$/),instances:e.map(({profile:g,uuid:E})=>({
...d,name:`${d.name} MIG ${g}`,uuid:E,id:E,isSolitary:true}))}}function ct(t,s){const e=Math.max(t.length+s.length,...t.map(({id:r})=>Number(r)+1));const n=s.toReversed();return Array.from({length:e},
(r,i)=>{const c=String(i);const d=()=>({id:c,name:"unknown card",arch:void 0,uuid:void 0,instances:[],obstacle:`the driver cannot reach it (${n.pop()?.trim()??"it is not listed"})`});return t.find(u=>u.
id===c)??d()})}function Z({stdout:t,stderr:s}){const e=`${t}
${s}`.match(/^Unable to determine the device handle for .*/gim);return(e??[]).filter(n=>!n.includes("Insufficient Permissions"))}async function ut(t,s){const e=(...B)=>Promise.all([X(t,s,rt,B),X(t,s,it,
B)]);const[n,r]=await Promise.all([e(),t.ask(s,"-L")]);const i=ot(r.stdout);const c=[...i.keys()].filter(Boolean);const d=n[0].rows.length===0&&c.length>0&&Z(r).length>0;const[{rows:u,answer:g},E]=d?await e(
"-i",c.join()):n;const $=u.map(B=>{const nt=B.get("index")??"";const kt=E.rows.find(Lt=>Lt.get("index")===nt);return at(B,kt,i.get(nt)??[])});const G=Z(d?r:g);const N=G.length===0&&(g.status===J.noDevices||
g.status===0&&/^(?:No devices.*)?$/.test(g.stdout.trim()));if($.length===0){if(!N)t.driverFailed(t.describeFailure("nvidia-smi",g));return[]}if(g.status!==0&&G.length===0){t.probeFailed("nvidia-smi",{
...g,stdout:g.stdout.replace(/^\d+,.*\n?/gm,"")})}return G.length>0?ct($,G):$};const dt="/usr/lib/wsl/lib/nvidia-smi";function lt(t,s){if(s===void 0){return t.flatMap(i=>i.instances.length>0?i.instances:
i)}const e=i=>i.instances[0]??i;const n=t.flatMap(i=>i.instances);const r=(0,A.x)(i=>{const c=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(i)?.[1];const d=(0,I.hR)(t,c??i);return(0,I.hR)(n,i)??(d&&(c?{...e(d),uuid:i}:
e(d)))});return st(s,t.map(e),r)}function ht(t,s,e){const n=`CUDA_VISIBLE_DEVICES hides all ${(0,b.hS)(e,"NVIDIA GPU")}.`;if((0,I.BX)(s))t.note(n);else{t.warn(n,"CUDA stops at the first entry that nam\
es no GPU, and sees none if an entry repeats.")}}async function ft(t){const{machine:s}=t;const e=(0,D.K7)(s,"nvidia-smi")??[dt].find(E=>s.files.isProgram(E));const n=e?await ut(t,e):H(t);if(n.length===
0)return void 0;const r={source:e?"nvidia-smi":"Jetson",driver:n.find(({driver:E})=>E)?.driver};const i=s.variables.CUDA_VISIBLE_DEVICES;const c=lt(n,i);if(i!==void 0&&c.length===0)ht(t,i,n.length);const d=s.
variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"&&(0,A.Am)(n.map(({name:E,arch:$})=>`${E} ${$??""}`)).length>1;const u=(0,A.Am)((0,U.d)(n));if(i!==void 0&&V(i)&&d&&c.length>0&&c.length<n.length){const E=i.split(
",").map(N=>N.trim());const $=u.length>1;if($){t.warn(`The GPUs differ, so the indexes in CUDA_VISIBLE_DEVICES may mean any of them. All their architectures are built for.`,"Set CUDA_DEVICE_ORDER=PCI_\
BUS_ID, or name the GPUs by UUID.")}const G=c.map((N,B)=>({...N,id:E[B]??N.id,arch:$?void 0:N.arch}));return{...r,visible:G,archs:u}}const g=d||!V(i??"")||n.some(({id:E},$)=>E!==String($))||n.some(({obstacle:E,
instances:$})=>E??$.length>0);return{...r,visible:c.map(E=>({...E,id:(g?E.uuid:void 0)??E.id})),archs:(0,U.d)(c)}}var z=m(2317);var j=m(9628);;async function Q({python:t}){const s=await t.torchExtensionCode();
const e=n=>n.exec(s)?.[1]??"";return{numbers:e(/supported_arches\s*=\s*\[([^\]]*)\]/).match(/\d+\.\d\w?/g)??[],names:e(/named_arches\s*=[^[]*\[([^\]]*)\]/).match(/(?<=\(['"])[\w+]+/g)??[]}}async function mt(t,s){
const{numbers:e}=await Q(s);const n=e.flatMap(u=>p(u)??[]);const r=n.map(({number:u})=>u).filter(u=>s.toolkit?.archs?.includes(u)??true);const i=({number:u,variant:g})=>n.length===0||n.some(E=>E.number===
u&&E.variant===g);const c=u=>r.includes(u.number)?{...u,variant:""}:h(r,u);const d=t.flatMap(u=>i(u)?u:c(u)??[]).map(o);return d.filter(u=>!d.includes(`${u}+PTX`))};function pt({machine:t},s,{root:e,source:n,
compiler:r}){for(const i of["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"]){s.setDetected(i,e,n)}s.setDetected("CUDACXX",r,n);if(r)s.putOnPath((0,D.wG)(t).dirname(r),"nvcc")}function vt(t,s,e){if(!e?.archs)
return s;const{archs:n,version:r,root:i}=e;const c=`CUDA ${r??i} cannot compile for architecture ${s.number}${s.variant}`;const d=a(n,s);const u=T.get(s.variant)?.version;if(d&&u&&r&&(0,j.Zy)(r,u)<0){
t.warn(`${c}, so ${d.number} stands in for it.`,`That suffix needs CUDA ${u} or later.`);return{...d,variant:""}}if(d)return d;const g=h(n,s);if(!g)t.warn(`${c}, so it is left out.`,"That GPU needs an\
 older toolkit.");else{const E="The driver then compiles kernels at start-up. A newer toolkit avoids that.";t.warn(`${c}, so ${g.number} with PTX stands in for it.`,E)}return g}async function Et(t,s,e){
const n=e.source==="CUDAARCHS";const r=e.archs.flatMap(c=>p(c)??[]).flatMap(c=>n?c:vt(t,c,e.toolkit)??[]);if(e.isRequested&&r.length===0){t.fail(e.toolkit?.archs?"gpu-archs: the toolkit can compile fo\
r none of them.":"gpu-archs: there is no nvcc here that could tell which architectures are meant.")}const i={CUDAARCHS:r.map(w),TORCH_CUDA_ARCH_LIST:await mt(r,e)};for(const[c,d]of Object.entries(i)){
(0,z.hn)(t,s,e,{name:c,archs:d,spell:_})}return i.CUDAARCHS};const gt=new Map([[11,450],[12,525],[13,580]]);const At=["CMakeDetermineCUDACompiler.cmake","Internal/CMakeCUDAArchitecturesValidate.cmake"];
function _t({machine:t},s){const e=(0,D.wG)(t);const n=e.resolve(t.files.realPath(s),"../../share");const[r=""]=(0,j.ll)(t,n,/^cmake(?:3|-[\d.]+)$/).concat(`${n}/cmake`);const i=At.map(d=>t.files.read(
e.join(r,"Modules",d)));const c=/ARCHITECTURES MATCHES "(\^\(\[0-9\]\+[^"]+)"/.exec(i.join())?.[1];return c?new RegExp(c):void 0}function Ct(t,s){const e=s.filter(c=>!/^\d+$/.test(c));const n=e.length>
0&&(0,D.K7)(t.machine,"cmake");const r=n&&_t(t,n);const i=r?e.filter(c=>!r.test(c)):[];if(i.length===0)return;t.warn(`${String(n)} refuses ${(0,b.KE)(i)} as a CUDA architecture.`,"Write a number such \
as 90. For a suffix, install a newer CMake: 3.31.8 takes a and f.")}function Dt(t,s,{toolkit:e}){const n=s.filter(r=>{const i=p(r);return i&&e?.archs?.includes(i.number)===false});if(n.length===0)return;
t.warn(`CUDAARCHS has ${(0,b.KE)(n)}, which CUDA ${e?.version??""} cannot compile.`,"Correct it, or give gpu-archs.")}async function wt(t,s,e){const{numbers:n,names:r}=await Q(e);const i=(0,z._C)(s).filter(
c=>!n.includes(c.replace(/\+PTX$/,""))&&!r.includes(c));if(n.length===0||i.length===0||s==="native")return;t.warn(`TORCH_CUDA_ARCH_LIST has ${(0,b.KE)(i.map(c=>(0,b.TL)(c)))}, so the PyTorch here will\
 refuse it.`,"Unset it, or give gpu-archs.")}function Pt(t,{driver:s,toolkit:e}){const n=e?.version??"";const r=gt.get(Number.parseInt(n,10))??0;if(!s||Number.parseInt(s,10)>=r)return;t.warn(`CUDA ${n}\
 needs driver ${r} or later, but the driver is ${s}.`,"Its programs run only with a forward-compatibility package.")}async function bt(t,s,e){Pt(t,e);const n=i=>s.isEdited(i)?"":s.get(i)??"";const r=(0,
z._C)(n("CUDAARCHS"));Ct(t,r);Dt(t,r,e);await wt(t,n("TORCH_CUDA_ARCH_LIST"),e)};const Ot="/usr/lib/nvidia-cuda-toolkit";function q({machine:t},s){const e=(0,D.wG)(t);const n=t.files.realPath(s);const r=e.
dirname(n)===t.files.realPath(e.dirname(s));return r||e.basename(n)!==e.basename(s)?s:n}function F(t,s){const{machine:e}=t;const n=(0,D.wG)(e).join(s,"bin",(0,D.kX)(e,"nvcc"));return e.files.isProgram(
n)?q(t,n):void 0}async function tt(t,s){const e=(0,D.wG)(t.machine);const n=q(t,s);const{stdout:r,stderr:i}=await t.ask(n,"-v","__cmake_rig__");const c=/^#\$ TOP=(.+?)\r?$/m.exec(`${r}
${i}`)?.[1];const d=c&&e.resolve(c).replace(/[/\\]targets[/\\][^/\\]+$/,"");const u=d&&!d.startsWith(Ot)&&F(t,d);return u?d:e.resolve(n,"..","..")}async function Tt(t){const s=(0,j.EA)(t,["CUDA_HOME",
"CUDAToolkit_ROOT"]);const e=t.variable("CUDACXX");if(e){const n=(0,D.Kp)(t.machine,e)??(0,D.Kp)(t.machine,e.split(" -",1).join(""));if(!n){t.fail(`CUDACXX=${(0,b.TL)(e)} is not a program that exists.`,
"Correct it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(n)){s.push({root:await tt(t,n),source:"CUDACXX"})}}(0,j.Bz)(t,s);return[...s,...(0,j.EA)(t,["CUDA_PATH"])][0]}async function et(t,s){const{machine:e}=t;
const n=(0,D.wG)(e);const r=(0,D.K7)(e,"nvcc");if(r)return{root:await tt(t,r),source:"nvcc on PATH"};const i=t.variable("CONDA_PREFIX");const c=t.variable("PROGRAMFILES")??"C:\\Program Files";const d=e.
platform==="win32"?(0,j.ll)(e,n.join(c,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...(0,j.ll)(e,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(i?[i,n.join(i,"Library")]:[]).map(
u=>({root:u,source:"CONDA_PREFIX"})),...(await s.foldersOf("nvidia")).flatMap(u=>(0,j.ll)(e,u,/^cu\d+$/)).map(u=>({root:u,source:"pip"})),...d.map(u=>({root:u,source:"its usual folder"}))].find(({root:u})=>F(
t,u))}function It({machine:t},s){const e=n=>t.files.read((0,D.wG)(t).join(s,n))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(e("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(e(
"version.txt"))?.[1]}async function Mt(t,s){const[e,n]=await Promise.all([t.ask(s,"--version"),t.ask(s,"--list-gpu-arch")]);const r=/\bV(\d+\.\d+[\d.]*)/.exec(e.stdout)?.[1];if(!r)t.probeFailed(s,e);const i=n.
stdout.match(/(?<=^compute_)\d+/gm)?.map(Number);return{version:r,archs:i??l(r??"")}}function Rt({machine:t},s){const{files:e}=t;const n=(0,D.wG)(t);const r=[s,...(0,j.ll)(t,n.join(s,"targets"),/-linux$/)];
const i=(d,u)=>d.flatMap(g=>u.map(E=>n.join(g,E)));const c=t.platform==="win32"?i([s],["bin/x64","bin"]):[...i([s],["lib64"]),...i(r.toReversed(),["lib"])];return{include:i(r,["include"]).find(d=>e.isFile(
n.join(d,"cuda_runtime.h"))),libraries:c.find(d=>e.list(d).some(u=>/^(?:libcudart\.so|cudart64_)/.test(u)))}}function Ut({machine:t},s){const[,e,n=""]=/^(.+)\/cuda(\/[\d.]+)?$/.exec(s)??[];return[`${e??
""}/math_libs${n}/lib64`].filter(r=>e&&t.files.isFolder(r))}async function yt(t,s){if((0,D.K7)(t.machine,"nvidia-smi"))void s.torchExtensionCode();let e=await Tt(t)??await et(t,s);if(e&&!F(t,e.root)&&
(0,D.K7)(t.machine,"nvcc")){t.warn(`${e.source} names ${e.root}, which has no nvcc. The one on PATH is used for what the job leaves unset.`);e=await et(t,s)}if(!e)return void 0;const n=F(t,e.root);const r=n?
await Mt(t,n):void 0;const i=r?.version??It(t,e.root);return{...e,compiler:n,version:i,archs:r?.archs,...Rt(t,e.root),moreLibraries:Ut(t,e.root)}};const $t={name:"nvidia",toolkitName:"CUDA",language:"\
CUDA",deviceVariables:["CUDA_VISIBLE_DEVICES","CUDA_DEVICE_ORDER"],masks:{mask:"CUDA_VISIBLE_DEVICES",innerMasks:[]},findDevices:ft,rootVariables:["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"],pythonPackages:[
"nvidia"],findToolkit:yt,exportToolkit:pt,openMpFolders:()=>[],spellArch:_,archSets:new Map([["all",t=>f(t?.archs)],["all-major",t=>f(t?.archs,true)]]),archVariable:"CUDAARCHS",exportArchs:Et,checkExports:bt,
runsOn:C,switches:t=>["WITH_GPU",...(0,O.Jb)(t).cuda],moreArchEntries:[]};;const xt={nvidia:$t,amd:P.T};const St=M.M.map(t=>xt[t])})};;

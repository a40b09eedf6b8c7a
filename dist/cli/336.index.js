"use strict";exports.id=336;exports.ids=[336];exports.modules={3708:(function(B,S,m){m.d(S,{EH:function(){return M},HU:function(){return v},jF:function(){return a}});var I=m(3342);var P=m(968);var O=m(6092);var $=m(
8390);const M=128*1024-1;const y="write A=x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x. A value of several lines goes between A<<END and END";const R="NODE_OPTIONS and names that star\
t with GITHUB_, RUNNER_ or ACTIONS_ belong to the runner, and cannot be set";function p(d){if(!O.nN.test(d.name)){return new I.HR(`it does not start with a variable name; ${y}`)}if((0,O.Bs)(d.name))return new I.
HR(R);return d.value.includes("\0")?new I.HR("the value has a NUL character"):d}function w(d){const u=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.exec(d);if(!u)return new I.HR(`it is not an edit; ${y}`);
const[l,f="",_,E]=u;return p({name:f,operator:E,delimiter:_,value:d.slice(l.length)})}function g(d){return/^[A-Za-z\d+/]+==?$/.test(d)&&/[a-z]/.test(d)&&/[A-Z\d]/.test(d)&&(d.length%4===0||d.length>16)}
function a(d){const u=d.split(/\r?\n/);const l=[];for(let f=0;f<u.length;f++){const[_,E]=[u[f]?.trim()??"",f+1];const[,b,C]=/^([^=<]*)<< *(\S+)$/.exec(_)??[];if(b!==void 0){do f++;while(f<u.length&&u[f]?.
trim()!==C);const T=u.slice(E,f).join("\n");const U=new I.HR("it starts a value of several lines, but no later line has just the word that follows <<");l.push({line:E,edit:f<u.length?p({name:b,operator:"",
delimiter:void 0,value:T}):U})}else if(l.length>0&&g(_)){l.push({line:E,edit:new I.HR(`it looks like the rest of the value above it; ${y}`)})}else if(_)l.push({line:E,edit:w(_)})}return l}function v(d,u,l){
const{operator:f,value:_,delimiter:E=l}=d;if(f==="")return _;if(f==="?")return u===void 0?_:void 0;const[b,C]=[(0,$.Mc)(u,E),(0,$.Mc)(_,E)];if(u===void 0&&(f==="-"||C.length===0))return void 0;if(f===
"^")return(0,P.Am)([...C,...b]).join(E);if(f==="+")return(0,P.Am)([...b,...C]).join(E);const T=new Set(C);return b.filter(U=>!T.has(U)).join(E)}}),8390:(function(B,S,m){m.d(S,{Mc:function(){return R},
TP:function(){return M},hS:function(){return p},iC:function(){return w},q0:function(){return y}});var I=m(968);var P=m(6906);var O=m(6092);var $=m(9628);const M="CMAKE_RIG_DETECTED";const y="variables";
function R(g,a){return(0,I.Am)((g??"").split(a)).filter(Boolean)}function p(g){const a=new Map(Object.entries(g.variables).map(([d,u])=>[(0,O.Ew)(g,d),u]));const{delimiter:v}=(0,P.wG)(g);for(const[d,u]of new URLSearchParams(
a.get(M))){const l=(0,O.Ew)(g,d);if(l==="PATH"){a.set(l,R(a.get(l),v).filter(f=>f!==u).join(v))}else if(a.get(l)===u)a.delete(l)}a.delete(M);return Object.fromEntries(a)}class w{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(a,v,d){
this.machine=a;this.inherited=v;this.preserved=new Set(d.map(u=>(0,O.Ew)(a,u)))}get(a){const v=(0,O.Ew)(this.machine,a);const d=this.preserved.has(v)||v==="PATH";return this.byName.get(v)?.value??(d?this.
inherited[a]:void 0)??this.machine.variables[v]}isEdited(a){return this.byName.get((0,O.Ew)(this.machine,a))?.source===y}set(a,v,d,u){const l=(0,O.Ew)(this.machine,a);if(this.preserved.has(l))return;this.
byName.set(l,{name:a,value:v,source:d,shown:u});if(l!=="PATH")this.detected.delete(a)}setDetected(a,v,d){if(!v||this.get(a)||this.preserved.has((0,O.Ew)(this.machine,a)))return;this.set(a,v,d,v);this.
detected.set(a,v)}prepend(a,v,d){const{delimiter:u}=(0,P.wG)(this.machine);const l=R(this.get(a),u);const f=this.byName.get(a);const _=`${v}${u}${f?.shown??"\u2026"}`;this.set(a,(0,I.Am)([v,...l]).join(
u),f?`${d}; ${f.source}`:d,_)}putOnPath(a,v){const{machine:d}=this;if(!d.files.isFolder(a)||(0,$.mY)(d,a))return;const u=(0,P.wG)(d);const l=(E,b)=>d.files.isProgram(u.join(E,(0,P.kX)(d,b)));const f=R(
this.get("PATH"),u.delimiter);const _=f.find(E=>l(E,v))===a||l(a,"python3");if(f.includes(a)&&_)return;this.prepend("PATH",a,`the toolkit's ${v}`);if(!f.includes(a)&&!this.preserved.has("PATH")){this.
detected.append("PATH",a)}}list(){const a=new URLSearchParams(this.detected);for(const[u,l]of new URLSearchParams(this.inherited[M])){if(u==="PATH"?!a.has(u,l):!this.byName.has((0,O.Ew)(this.machine,u))){
a.append(u,l)}}const v=a.size>0||this.inherited[M]!==void 0;const d={name:M,value:a.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...v?[d]:[]]}outdated(){return Object.keys(
this.inherited).filter(a=>a!==M&&this.get(a)===void 0)}}}),3507:(function(B,S,m){m.d(S,{V:function(){return y},r:function(){return $}});var I=m(968);var P=m(6906);const O=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in sys.argv[1:]:
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function $(R){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(R)}function M(R,p){return R.match(new RegExp(`(?<=^cmake-rig ${p} ).+`,"gm"))??[]}class y{inspection;program;packages;answer=(0,
I.RZ)(async()=>{if(this.program===void 0)return"";const p=await this.ask(this.program);if(!/^cmake-rig done\r?$/m.test(p.stdout)){this.inspection.probeFailed(this.program,p)}return p.stdout});torchExtensionCode=(0,
I.RZ)(async()=>{const{machine:p}=this.inspection;const w=this.program===void 0?(0,P.K7)(p,"python3")??(0,P.K7)(p,"python"):void 0;const[g]=M(w?(await this.ask(w)).stdout:await this.answer(),"torch");const a=g&&
(0,P.wG)(p).join(g,"utils","cpp_extension.py");return(a&&p.files.read(a))??""});constructor(p,w,g){this.inspection=p;this.program=w;this.packages=g}async foldersOf(...p){const w=await this.answer();return p.
flatMap(g=>M(w,g))}async torch(){const{machine:p}=this.inspection;const w=(0,P.wG)(p);const g=(await this.foldersOf("torch")).find(v=>p.files.isFolder(w.join(v,"lib")));if(!g)return void 0;const a=p.files.
read(w.join(g,"version.py"))??"";return{libraries:w.join(g,"lib"),cudaVersion:/^cuda\b.*= *['"]([\d.]+)/m.exec(a)?.[1]}}ask(p){const{machine:w}=this.inspection;const g=(0,P.wG)(w);const a=this.inspection.
variable("PYTHONPATH")?.split(g.delimiter).filter(d=>g.isAbsolute(d));const v={...w.variables,PYTHONPATH:a?.join(g.delimiter),PYTHONIOENCODING:"utf-8"};return w.probe(p,["-c",O,"torch",...this.packages],
v)}}}),3336:(function(B,S,m){m.d(S,{ib:function(){return w},"in":function(){return d},r2:function(){return g}});var I=m(2869);var P=m(3342);var O=m(5324);var $=m(6906);var M=m(3708);var y=m(3507);var R=m(
7158);var p=m(7268);function w(u){return u.length===1&&u[0]?.toLowerCase()==="native"}function g(u){if(u.length===0||w(u))return void 0;const l=u.map(_=>p.c.find(E=>E.spellArch(_)??E.archSets.has(_.toLowerCase())));
const[f]=l;if(!f||l.includes(void 0)){const _=(0,O.TL)(u[l.indexOf(void 0)]??"");return new P.HR(`${_} is not an architecture such as 80, 8.6+PTX, 90a, all-major or gfx942`)}return l.every(_=>_===f)?f:
new P.HR("it mixes the architectures of two vendors")}const a=(u,l)=>(0,I.z3)("bad-usage",l.about(u));function v(u){const{settings:l}=u;const f=(0,R.s)(u);const _=(0,R.P)(l.options,f.options);const E=[
...f.problems,..._.problems];const b=(j,H)=>{if(!(H instanceof P.HR))return H;E.push(a(j,H));return void 0};const C=(0,M.jF)(l.variables).flatMap(({line:j,edit:H})=>b(`variables, line ${j}`,H)??[]);const T=l["\
gpu-archs"].map(j=>j.toLowerCase());const U=b("gpu-archs",g(T));const k=l["gpu-vendor"];if(U&&k!=="auto"&&k!==U.name){b("gpu-archs",new P.HR(`they are ${U.name}'s, but gpu-vendor is ${k}`))}return{vendors:U?
[U]:p.c.filter(({name:j})=>k==="auto"||k===j),archs:U&&T,options:_.settings,edits:C,problems:E}}function d(u,l){const{settings:f,command:[_=""]=[]}=l;const{problems:E,...b}=v(l);const C=(0,y.r)(_)?(0,
$.Kp)(u,_):void 0;const T=f.python;const U=T&&(0,$.Kp)(u,T);if(T&&!U){E.push(a("python",new P.HR(`there is no program ${(0,O.TL)(T)}`)))}if(!T&&!C&&f["library-path"].includes("torch")){const k=new P.HR(
"torch needs the python input, to know whose torch is meant");E.push(a("library-path",k))}if(E.length>0)return E;return{...l,...b,python:C??U,runsPython:Boolean(C)}}}),7268:(function(B,S,m){m.d(S,{c:function(){
return yt}});var I=m(682);var P=m(4813);var O=m(3515);;const $=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/;const M=new Map([["a",{arch:90,version:"12.0"}],["f",{arch:100,version:"\
12.9"}]]);const y=[32,53,62,72,87,88,101,110];const R=new Map([[101,110],[110,101]]);function p(t){const[,n="",e="",s="",r=""]=$.exec(t.toLowerCase())??[];const i=Number(n+e);if(i<(M.get(s)?.arch??30))
return void 0;return{number:i,variant:s,code:r==="+ptx"?"":r,hasPtx:r!==""&&r!=="-real"}}function w({number:t,variant:n,code:e}){return`${t}${n}${e}`}function g(t){const n=p(t);return n&&w(n)}function a({
number:t,variant:n,hasPtx:e}){return`${Math.floor(t/10)}.${t%10}${n==="a"?"a":""}${e?"+PTX":""}`}const v=[[30,0,10],[35,0,11],[37,0,11],[50,0,12],[52,0,12],[53,0,12],[60,8,12],[61,8,12],[62,8,12],[70,
9,12],[72,9,12],[75,10,13],[80,11,13]];function d(t){if(!(Number.parseFloat(t)<11.1))return void 0;const n=Number.parseInt(t,10);return v.filter(([,e,s])=>e<=n&&n<=s).map(([e])=>e)}function u(t,n){const e=[
n.number,R.get(n.number)].find(s=>s&&t.includes(s));return e?{...n,number:e}:void 0}function l(t,n){const e=Math.max(...t.filter(s=>s<n.number&&!y.includes(s)));return e>0?{number:e,variant:"",code:"",
hasPtx:true}:void 0}function f(t=[],n=false){const e=t.filter(s=>s%10===0||s===Math.min(...t));return(n?e:t).map(s=>`${s}${s===Math.max(...e)?"+ptx":"-real"}`)}function _(t,n){const[e,s]=[p(t),Number(
n)];if(!e||u([s],e))return true;if(e.number>s||e.variant==="a")return false;const r=e.variant==="f"||e.code==="-real";return!r||Math.floor(e.number/10)===Math.floor(s/10)}var E=m(968);var b=m(5324);var C=m(
6906);var T=m(5512);var U=m(3807);;const k=new Map([["210","53"],["186","62"],["194","72"],["234","87"],["23x","87"],["264","110"]]);const j=new Map([["36","87"],["38","110"]]);function H({machine:{files:t}}){
const n=t.read("/etc/nv_tegra_release");const e=/nvidia,tegra(\w+)/.exec(t.read("/proc/device-tree/compatible")??"")?.[1];const s=n!==void 0||t.exists("/dev/nvhost-ctrl-gpu");if(!s)return[];const r=k.
get(e??"")??j.get(/^# R(\d+)/.exec(n??"")?.[1]??"");const i=t.read("/proc/device-tree/model")?.replaceAll("\0","").trim()??"NVIDIA Jetson";return[{id:"0",name:i,arch:r,uuid:void 0,instances:[]}]};function G(t){
return!/^\s*(?:GPU|MIG)-/.test(t)}function nt(t,n,e){const s=G(t);const r=(0,T.P$)(t,i=>{if(!s)return G(i)?void 0:e(i.trim());return n[Number.parseInt(i,10)]});return new Set(r).size===r.length?r:[]};
const F="it needs a reset";const z=[["pstate",/is lost|Unknown Error/i,"the driver cannot reach it"],["pstate",/requires reset/i,F],["gpu_recovery_action",/reset|reboot/i,F],["reset_status.reset_requi\
red",/^Yes$/i,F],["fabric.state",/In Progress$/i,"the fabric manager has not finished setting it up"],["compute_mode",/^Prohibited$/i,"its compute mode is Prohibited"]];const Y=["index","uuid","comput\
e_cap","driver_version","memory.total","memory.used","mig.mode.current",...new Set(z.map(([t])=>t)),"name"];const J={badArgument:2,noDevices:6};async function W(t,n,e,s){const r=await t.ask(n,`--query\
-gpu=${e.join(",")}`,"--format=csv,noheader,nounits",...s);const i=/Field "(.+?)" is not a valid field/.exec(r.stdout+r.stderr)?.[1]??"";if(r.status===J.badArgument&&e.includes(i)){return W(t,n,e.filter(
h=>h!==i),s)}const c=r.stdout.split("\n").flatMap(h=>{const o=h.split(",").map(D=>D.trim());if(o.length<e.length||!/^\d{1,4}$/.test(o[0]??""))return[];return new Map(e.map((D,A)=>[D,o.slice(A,D==="nam\
e"?void 0:A+1).join(", ")]))});return{rows:c,answer:r}}function st(t){return new Map(t.split(/^(?=\S)/m).map(n=>[/^GPU (\d+):/.exec(n)?.[1]??"",[...n.matchAll(/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/gm)].
map(([,e="",s=""])=>({profile:e,uuid:s}))]))}function rt(t,n){const e=(o,D)=>D.exec(t.get(o)??"")?.[0];const s=[...t.values()].some(o=>/GPU is lost/i.test(o));const r=e("memory.total",/^\d+/);const i=e(
"memory.used",/^\d+/);const c={id:t.get("index")??"",name:t.get("name")??"",arch:e("compute_cap",/^\d{1,2}\.\d$/)?.replace(".",""),obstacle:s?"the driver cannot reach it":z.find(([o,D])=>e(o,D))?.[2],
isExclusive:e("compute_mode",/^Exclusive/i)!==void 0};const h=n.length===0&&e("mig.mode.current",/^Enabled$/i);return{...c,obstacle:c.obstacle??(h?"it is in MIG mode and has no instance":void 0),uuid:e(
"uuid",/^GPU-[\w-]+$/),memoryMiB:r?Number(r):void 0,index:Number(c.id),usedMemory:r&&i?Number(i)/Number(r):void 0,driver:e("driver_version",/^\d+(?:\.\d+)+$/),instances:n.map(({profile:o,uuid:D})=>({...c,
name:`${c.name} MIG ${o}`,uuid:D,id:D,isSolitary:true}))}}function it(t,n){const e=Math.max(t.length+n.length,...t.map(({id:r})=>Number(r)+1));const s=n.toReversed();return Array.from({length:e},(r,i)=>{
const c=String(i);const h=()=>({id:c,name:"unknown card",arch:void 0,uuid:void 0,instances:[],obstacle:`the driver cannot reach it (${s.pop()?.trim()??"it is not listed"})`});return t.find(o=>o.id===c)??
h()})}function Z({stdout:t,stderr:n}){const e=`${t}
${n}`.match(/^Unable to determine the device handle for .*/gim);return(e??[]).filter(s=>!s.includes("Insufficient Permissions"))}async function ot(t,n){const[e,s]=await Promise.all([W(t,n,Y,[]),t.ask(
n,"-L")]);const r=st(s.stdout);const i=[...r.keys()].filter(Boolean);const c=e.rows.length===0&&i.length>0&&Z(s).length>0;const{rows:h,answer:o}=c?await W(t,n,Y,["-i",i.join()]):e;const D=h.map(V=>rt(
V,r.get(V.get("index")??"")??[]));const A=Z(c?s:o);const x=A.length===0&&(o.status===J.noDevices||o.status===0&&/^(?:No devices.*)?$/.test(o.stdout.trim()));if(D.length===0){if(!x)t.driverFailed(t.describeFailure(
"nvidia-smi",o));return[]}if(o.status!==0&&A.length===0){t.probeFailed("nvidia-smi",{...o,stdout:o.stdout.replace(/^\d+,.*\n?/gm,"")})}return A.length>0?it(D,A):D};const at="/usr/lib/wsl/lib/nvidia-sm\
i";function ct(t,n){if(n===void 0){return t.flatMap(i=>i.instances.length>0?i.instances:i)}const e=i=>i.instances[0]??i;const s=t.flatMap(i=>i.instances);const r=(0,E.x)(i=>{const c=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.
exec(i)?.[1];const h=(0,T.hR)(t,c??i);return(0,T.hR)(s,i)??(h&&(c?{...e(h),uuid:i}:e(h)))});return nt(n,t.map(e),r)}function ut(t,n,e){const s=`CUDA_VISIBLE_DEVICES hides all ${(0,b.hS)(e,"NVIDIA GPU")}\
.`;if((0,T.BX)(n))t.note(s);else{t.warn(s,"CUDA stops at the first entry that names no GPU, and sees none if an entry repeats.")}}async function dt(t){const{machine:n}=t;const e=(0,C.K7)(n,"nvidia-smi")??
[at].find(A=>n.files.isProgram(A));const s=e?await ot(t,e):H(t);if(s.length===0)return void 0;const r={source:e?"nvidia-smi":"Jetson",driver:s.find(({driver:A})=>A)?.driver};const i=n.variables.CUDA_VISIBLE_DEVICES;
const c=ct(s,i);if(i!==void 0&&c.length===0)ut(t,i,s.length);const h=n.variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"&&(0,E.Am)(s.map(({name:A,arch:x})=>`${A} ${x??""}`)).length>1;const o=(0,E.Am)((0,U.d)(
s));if(i!==void 0&&G(i)&&h&&c.length>0&&c.length<s.length){const A=i.split(",").map(N=>N.trim());const x=o.length>1;if(x){t.warn(`The GPUs differ, so the indexes in CUDA_VISIBLE_DEVICES may mean any o\
f them. All their architectures are built for.`,"Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.")}const V=c.map((N,$t)=>({...N,id:A[$t]??N.id,arch:x?void 0:N.arch}));return{...r,visible:V,
archs:o}}const D=h||!G(i??"")||s.some(({id:A},x)=>A!==String(x))||s.some(({obstacle:A,instances:x})=>A??x.length>0);return{...r,visible:c.map(A=>({...A,id:(D?A.uuid:void 0)??A.id})),archs:(0,U.d)(c)}}
var X=m(2317);var L=m(9628);;async function Q({python:t}){const n=await t.torchExtensionCode();const e=s=>s.exec(n)?.[1]??"";return{numbers:e(/supported_arches\s*=\s*\[([^\]]*)\]/).match(/\d+\.\d\w?/g)??
[],names:e(/named_arches\s*=[^[]*\[([^\]]*)\]/).match(/(?<=\(['"])[\w+]+/g)??[]}}async function lt(t,n){const{numbers:e}=await Q(n);const s=e.flatMap(o=>p(o)??[]);const r=s.map(({number:o})=>o).filter(
o=>n.toolkit?.archs?.includes(o)??true);const i=({number:o,variant:D})=>s.length===0||s.some(A=>A.number===o&&A.variant===D);const c=o=>r.includes(o.number)?{...o,variant:""}:l(r,o);const h=t.flatMap(
o=>i(o)?o:c(o)??[]).map(a);return h.filter(o=>!h.includes(`${o}+PTX`))};function ht({machine:t},n,{root:e,source:s,compiler:r}){for(const i of["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"]){n.setDetected(
i,e,s)}n.setDetected("CUDACXX",r,s);if(r)n.putOnPath((0,C.wG)(t).dirname(r),"nvcc")}function ft(t,n,e){if(!e?.archs)return n;const{archs:s,version:r,root:i}=e;const c=`CUDA ${r??i} cannot compile for \
architecture ${n.number}${n.variant}`;const h=u(s,n);const o=M.get(n.variant)?.version;if(h&&o&&r&&(0,L.Zy)(r,o)<0){t.warn(`${c}, so ${h.number} stands in for it.`,`That suffix needs CUDA ${o} or late\
r.`);return{...h,variant:""}}if(h)return h;const D=l(s,n);if(!D)t.warn(`${c}, so it is left out.`,"That GPU needs an older toolkit.");else{const A="The driver then compiles kernels at start-up. A newe\
r toolkit avoids that.";t.warn(`${c}, so ${D.number} with PTX stands in for it.`,A)}return D}async function mt(t,n,e){const s=e.source==="CUDAARCHS";const r=e.archs.flatMap(c=>p(c)??[]).flatMap(c=>s?c:
ft(t,c,e.toolkit)??[]);if(e.isRequested&&r.length===0){t.fail(e.toolkit?.archs?"gpu-archs: the toolkit can compile for none of them.":"gpu-archs: there is no nvcc here that could tell which architectu\
res are meant.")}const i={CUDAARCHS:r.map(w),TORCH_CUDA_ARCH_LIST:await lt(r,e)};for(const[c,h]of Object.entries(i)){(0,X.hn)(t,n,e,{name:c,archs:h,spell:g})}return i.CUDAARCHS};const pt=new Map([[11,
450],[12,525],[13,580]]);const vt=["CMakeDetermineCUDACompiler.cmake","Internal/CMakeCUDAArchitecturesValidate.cmake"];function Et({machine:t},n){const e=(0,C.wG)(t);const s=e.resolve(t.files.realPath(
n),"../../share");const[r=""]=(0,L.ll)(t,s,/^cmake(?:3|-[\d.]+)$/).concat(`${s}/cmake`);const i=vt.map(h=>t.files.read(e.join(r,"Modules",h)));const c=/ARCHITECTURES MATCHES "(\^\(\[0-9\]\+[^"]+)"/.exec(
i.join())?.[1];return c?new RegExp(c):void 0}function gt(t,n){const e=n.filter(c=>!/^\d+$/.test(c));const s=e.length>0&&(0,C.K7)(t.machine,"cmake");const r=s&&Et(t,s);const i=r?e.filter(c=>!r.test(c)):
[];if(i.length===0)return;t.warn(`${String(s)} refuses ${(0,b.KE)(i)} as a CUDA architecture.`,"Write a number such as 90. For a suffix, install a newer CMake: 3.31.8 takes a and f.")}function At(t,n,{
toolkit:e}){const s=n.filter(r=>{const i=p(r);return i&&e?.archs?.includes(i.number)===false});if(s.length===0)return;t.warn(`CUDAARCHS has ${(0,b.KE)(s)}, which CUDA ${e?.version??""} cannot compile.`,
"Correct it, or give gpu-archs.")}async function _t(t,n,e){const{numbers:s,names:r}=await Q(e);const i=(0,X._C)(n).filter(c=>!s.includes(c.replace(/\+PTX$/,""))&&!r.includes(c));if(s.length===0||i.length===
0||n==="native")return;t.warn(`TORCH_CUDA_ARCH_LIST has ${(0,b.KE)(i.map(c=>(0,b.TL)(c)))}, so the PyTorch here will refuse it.`,"Unset it, or give gpu-archs.")}function Ct(t,{driver:n,toolkit:e}){const s=e?.
version??"";const r=pt.get(Number.parseInt(s,10))??0;if(!n||Number.parseInt(n,10)>=r)return;t.warn(`CUDA ${s} needs driver ${r} or later, but the driver is ${n}.`,"Its programs run only with a forward\
-compatibility package.")}async function Dt(t,n,e){Ct(t,e);const s=i=>n.isEdited(i)?"":n.get(i)??"";const r=(0,X._C)(s("CUDAARCHS"));gt(t,r);At(t,r,e);await _t(t,s("TORCH_CUDA_ARCH_LIST"),e)};const wt="\
/usr/lib/nvidia-cuda-toolkit";function q({machine:t},n){const e=(0,C.wG)(t);const s=t.files.realPath(n);const r=e.dirname(s)===t.files.realPath(e.dirname(n));return r||e.basename(s)!==e.basename(n)?n:
s}function K(t,n){const{machine:e}=t;const s=(0,C.wG)(e).join(n,"bin",(0,C.kX)(e,"nvcc"));return e.files.isProgram(s)?q(t,s):void 0}async function tt(t,n){const e=(0,C.wG)(t.machine);const s=q(t,n);const{
stdout:r,stderr:i}=await t.ask(s,"-v","__cmake_rig__");const c=/^#\$ TOP=(.+?)\r?$/m.exec(`${r}
${i}`)?.[1];const h=c&&e.resolve(c).replace(/[/\\]targets[/\\][^/\\]+$/,"");const o=h&&!h.startsWith(wt)&&K(t,h);return o?h:e.resolve(s,"..","..")}async function Pt(t){const n=(0,L.EA)(t,["CUDA_HOME",
"CUDAToolkit_ROOT"]);const e=t.variable("CUDACXX");if(e){const s=(0,C.Kp)(t.machine,e)??(0,C.Kp)(t.machine,e.split(" -",1).join(""));if(!s){t.fail(`CUDACXX=${(0,b.TL)(e)} is not a program that exists.`,
"Correct it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(s)){n.push({root:await tt(t,s),source:"CUDACXX"})}}(0,L.Bz)(t,n);return[...n,...(0,L.EA)(t,["CUDA_PATH"])][0]}async function et(t,n){const{machine:e}=t;
const s=(0,C.wG)(e);const r=(0,C.K7)(e,"nvcc");if(r)return{root:await tt(t,r),source:"nvcc on PATH"};const i=t.variable("CONDA_PREFIX");const c=t.variable("PROGRAMFILES")??"C:\\Program Files";const h=e.
platform==="win32"?(0,L.ll)(e,s.join(c,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...(0,L.ll)(e,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(i?[i,s.join(i,"Library")]:[]).map(
o=>({root:o,source:"CONDA_PREFIX"})),...(await n.foldersOf("nvidia")).flatMap(o=>(0,L.ll)(e,o,/^cu\d+$/)).map(o=>({root:o,source:"pip"})),...h.map(o=>({root:o,source:"its usual folder"}))].find(({root:o})=>K(
t,o))}function bt({machine:t},n){const e=s=>t.files.read((0,C.wG)(t).join(n,s))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(e("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(e(
"version.txt"))?.[1]}async function Ot(t,n){const[e,s]=await Promise.all([t.ask(n,"--version"),t.ask(n,"--list-gpu-arch")]);const r=/\bV(\d+\.\d+[\d.]*)/.exec(e.stdout)?.[1];if(!r)t.probeFailed(n,e);const i=s.
stdout.match(/(?<=^compute_)\d+/gm)?.map(Number);return{version:r,archs:i??d(r??"")}}function Mt({machine:t},n){const{files:e}=t;const s=(0,C.wG)(t);const r=[n,...(0,L.ll)(t,s.join(n,"targets"),/-linux$/)];
const i=(h,o)=>h.flatMap(D=>o.map(A=>s.join(D,A)));const c=t.platform==="win32"?i([n],["bin/x64","bin"]):[...i([n],["lib64"]),...i(r.toReversed(),["lib"])];return{include:i(r,["include"]).find(h=>e.isFile(
s.join(h,"cuda_runtime.h"))),libraries:c.find(h=>e.list(h).some(o=>/^(?:libcudart\.so|cudart64_)/.test(o)))}}function Tt({machine:t},n){const[,e,s=""]=/^(.+)\/cuda(\/[\d.]+)?$/.exec(n)??[];return[`${e??
""}/math_libs${s}/lib64`].filter(r=>e&&t.files.isFolder(r))}async function It(t,n){if((0,C.K7)(t.machine,"nvidia-smi"))void n.torchExtensionCode();let e=await Pt(t)??await et(t,n);if(e&&!K(t,e.root)&&
(0,C.K7)(t.machine,"nvcc")){t.warn(`${e.source} names ${e.root}, which has no nvcc. The one on PATH is used for what the job leaves unset.`);e=await et(t,n)}if(!e)return void 0;const s=K(t,e.root);const r=s?
await Ot(t,s):void 0;const i=r?.version??bt(t,e.root);return{...e,compiler:s,version:i,archs:r?.archs,...Mt(t,e.root),moreLibraries:Tt(t,e.root)}};const Rt={name:"nvidia",toolkitName:"CUDA",language:"\
CUDA",deviceVariables:["CUDA_VISIBLE_DEVICES","CUDA_DEVICE_ORDER"],masks:{mask:"CUDA_VISIBLE_DEVICES",innerMasks:[]},findDevices:dt,rootVariables:["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"],pythonPackages:[
"nvidia"],findToolkit:It,exportToolkit:ht,openMpFolders:()=>[],spellArch:g,archSets:new Map([["all",t=>f(t?.archs)],["all-major",t=>f(t?.archs,true)]]),archVariable:"CUDAARCHS",exportArchs:mt,checkExports:Dt,
runsOn:_,switches:t=>["WITH_GPU",...(0,O.Jb)(t).cuda],moreArchEntries:[]};;const Ut={nvidia:Rt,amd:P.T};const yt=I.M.map(t=>Ut[t])})};;

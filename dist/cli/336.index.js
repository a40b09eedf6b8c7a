"use strict";exports.id=336;exports.ids=[336];exports.modules={3708:(function(K,S,m){m.d(S,{EH:function(){return T},HU:function(){return v},jF:function(){return o}});var I=m(3342);var P=m(968);var O=m(6092);var x=m(
8390);const T=128*1024-1;const $="write A=x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x. A value of several lines goes between A<<END and END";const M="NODE_OPTIONS and names that star\
t with GITHUB_, RUNNER_ or ACTIONS_ belong to the runner, and cannot be set";function g(d){if(!O.nN.test(d.name)){return new I.HR(`it does not start with a variable name; ${$}`)}if((0,O.Bs)(d.name))return new I.
HR(M);return d.value.includes("\0")?new I.HR("the value has a NUL character"):d}function w(d){const c=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.exec(d);if(!c)return new I.HR(`it is not an edit; ${$}`);
const[l,f="",C,A]=c;return g({name:f,operator:A,delimiter:C,value:d.slice(l.length)})}function D(d){return/^[A-Za-z\d+/]+==?$/.test(d)&&/[a-z]/.test(d)&&/[A-Z\d]/.test(d)&&(d.length%4===0||d.length>16)}
function o(d){const c=d.split(/\r?\n/);const l=[];for(let f=0;f<c.length;f++){const[C,A]=[c[f]?.trim()??"",f+1];const[,b,_]=/^([^=<]*)<< *(\S+)$/.exec(C)??[];if(b!==void 0){do f++;while(f<c.length&&c[f]?.
trim()!==_);const y=c.slice(A,f).join("\n");const R=new I.HR("it starts a value of several lines, but no later line has just the word that follows <<");l.push({line:A,edit:f<c.length?g({name:b,operator:"",
delimiter:void 0,value:y}):R})}else if(l.length>0&&D(C)){l.push({line:A,edit:new I.HR(`it looks like the rest of the value above it; ${$}`)})}else if(C)l.push({line:A,edit:w(C)})}return l}function v(d,c,l){
const{operator:f,value:C,delimiter:A=l}=d;if(f==="")return C;if(f==="?")return c===void 0?C:void 0;const[b,_]=[(0,x.Mc)(c,A),(0,x.Mc)(C,A)];if(c===void 0&&(f==="-"||_.length===0))return void 0;if(f===
"^")return(0,P.Am)([..._,...b]).join(A);if(f==="+")return(0,P.Am)([...b,..._]).join(A);const y=new Set(_);return b.filter(R=>!y.has(R)).join(A)}}),8390:(function(K,S,m){m.d(S,{Mc:function(){return M},
TP:function(){return T},hS:function(){return g},iC:function(){return w},q0:function(){return $}});var I=m(968);var P=m(6906);var O=m(6092);var x=m(9628);const T="CMAKE_RIG_DETECTED";const $="variables";
function M(D,o){return(0,I.Am)((D??"").split(o)).filter(Boolean)}function g(D){const o=new Map(Object.entries(D.variables).map(([d,c])=>[(0,O.Ew)(D,d),c]));const{delimiter:v}=(0,P.wG)(D);for(const[d,c]of new URLSearchParams(
o.get(T))){const l=(0,O.Ew)(D,d);if(l==="PATH"){o.set(l,M(o.get(l),v).filter(f=>f!==c).join(v))}else if(o.get(l)===c)o.delete(l)}o.delete(T);return Object.fromEntries(o)}class w{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(o,v,d){
this.machine=o;this.inherited=v;this.preserved=new Set(d.map(c=>(0,O.Ew)(o,c)))}get(o){const v=(0,O.Ew)(this.machine,o);const d=this.preserved.has(v)||v==="PATH";return this.byName.get(v)?.value??(d?this.
inherited[o]:void 0)??this.machine.variables[v]}isEdited(o){return this.byName.get((0,O.Ew)(this.machine,o))?.source===$}set(o,v,d,c){const l=(0,O.Ew)(this.machine,o);if(this.preserved.has(l))return;this.
byName.set(l,{name:o,value:v,source:d,shown:c});if(l!=="PATH")this.detected.delete(o)}setDetected(o,v,d){if(!v||this.get(o)||this.preserved.has((0,O.Ew)(this.machine,o)))return;this.set(o,v,d,v);this.
detected.set(o,v)}prepend(o,v,d){const{delimiter:c}=(0,P.wG)(this.machine);const l=M(this.get(o),c);const f=this.byName.get(o);const C=`${v}${c}${f?.shown??"\u2026"}`;this.set(o,(0,I.Am)([v,...l]).join(
c),f?`${d}; ${f.source}`:d,C)}putOnPath(o,v){const{machine:d}=this;if(!d.files.isFolder(o)||(0,x.mY)(d,o))return;const c=(0,P.wG)(d);const l=(A,b)=>d.files.isProgram(c.join(A,(0,P.kX)(d,b)));const f=M(
this.get("PATH"),c.delimiter);const C=f.find(A=>l(A,v))===o||l(o,"python3");if(f.includes(o)&&C)return;this.prepend("PATH",o,`the toolkit's ${v}`);if(!f.includes(o)&&!this.preserved.has("PATH")){this.
detected.append("PATH",o)}}list(){const o=new URLSearchParams(this.detected);for(const[c,l]of new URLSearchParams(this.inherited[T])){if(c==="PATH"?!o.has(c,l):!this.byName.has((0,O.Ew)(this.machine,c))){
o.append(c,l)}}const v=o.size>0||this.inherited[T]!==void 0;const d={name:T,value:o.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...v?[d]:[]]}outdated(){return Object.keys(
this.inherited).filter(o=>o!==T&&this.get(o)===void 0)}}}),3507:(function(K,S,m){m.d(S,{V:function(){return $},r:function(){return x}});var I=m(968);var P=m(6906);const O=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in sys.argv[1:]:
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function x(M){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(M)}function T(M,g){return M.match(new RegExp(`(?<=^cmake-rig ${g} ).+`,"gm"))??[]}class ${inspection;program;packages;answer=(0,
I.RZ)(async()=>{if(this.program===void 0)return"";const g=await this.ask(this.program);if(!/^cmake-rig done\r?$/m.test(g.stdout)){this.inspection.probeFailed(this.program,g)}return g.stdout});anyTorchFolder=(0,
I.RZ)(async()=>{const{machine:g}=this.inspection;const w=this.program===void 0?(0,P.K7)(g,"python3")??(0,P.K7)(g,"python"):void 0;return T(w?(await this.ask(w)).stdout:await this.answer(),"torch")[0]});constructor(g,w,D){
this.inspection=g;this.program=w;this.packages=D}async foldersOf(...g){const w=await this.answer();return g.flatMap(D=>T(w,D))}async torch(){const{machine:g}=this.inspection;const w=(0,P.wG)(g);const D=(await this.
foldersOf("torch")).find(v=>g.files.isFolder(w.join(v,"lib")));if(!D)return void 0;const o=g.files.read(w.join(D,"version.py"))??"";return{libraries:w.join(D,"lib"),cudaVersion:/^cuda\b.*= *['"]([\d.]+)/m.
exec(o)?.[1]}}ask(g){const{machine:w}=this.inspection;const D=(0,P.wG)(w);const o=this.inspection.variable("PYTHONPATH")?.split(D.delimiter).filter(d=>D.isAbsolute(d));const v={...w.variables,PYTHONPATH:o?.
join(D.delimiter),PYTHONIOENCODING:"utf-8"};return w.probe(g,["-c",O,"torch",...this.packages],v)}}}),3336:(function(K,S,m){m.d(S,{ib:function(){return w},"in":function(){return d},r2:function(){return D}});
var I=m(2869);var P=m(3342);var O=m(5324);var x=m(6906);var T=m(3708);var $=m(3507);var M=m(7158);var g=m(7268);function w(c){return c.length===1&&c[0]?.toLowerCase()==="native"}function D(c){if(c.length===
0||w(c))return void 0;const l=c.map(C=>g.c.find(A=>A.spellArch(C)??A.archSets.has(C.toLowerCase())));const[f]=l;if(!f||l.includes(void 0)){const C=(0,O.TL)(c[l.indexOf(void 0)]??"");return new P.HR(`${C}\
 is not an architecture such as 80, 8.6+PTX, 90a, all-major or gfx942`)}return l.every(C=>C===f)?f:new P.HR("it mixes the architectures of two vendors")}const o=(c,l)=>(0,I.z3)("bad-usage",l.about(c));
function v(c){const{settings:l}=c;const f=(0,M.s)(c);const C=(0,M.P)(l.options,f.options);const A=[...f.problems,...C.problems];const b=(L,H)=>{if(!(H instanceof P.HR))return H;A.push(o(L,H));return void 0};
const _=(0,T.jF)(l.variables).flatMap(({line:L,edit:H})=>b(`variables, line ${L}`,H)??[]);const y=l["gpu-archs"].map(L=>L.toLowerCase());const R=b("gpu-archs",D(y));const k=l["gpu-vendor"];if(R&&k!=="\
auto"&&k!==R.name){b("gpu-archs",new P.HR(`they are ${R.name}'s, but gpu-vendor is ${k}`))}return{vendors:R?[R]:g.c.filter(({name:L})=>k==="auto"||k===L),archs:R&&y,options:C.settings,edits:_,problems:A}}
function d(c,l){const{settings:f,command:[C=""]=[]}=l;const{problems:A,...b}=v(l);const _=(0,$.r)(C)?(0,x.Kp)(c,C):void 0;const y=f.python;const R=y&&(0,x.Kp)(c,y);if(y&&!R){A.push(o("python",new P.HR(
`there is no program ${(0,O.TL)(y)}`)))}if(!y&&!_&&f["library-path"].includes("torch")){const k=new P.HR("torch needs the python input, to know whose torch is meant");A.push(o("library-path",k))}if(A.
length>0)return A;return{...l,...b,python:_??R,runsPython:Boolean(_)}}}),7268:(function(K,S,m){m.d(S,{c:function(){return St}});var I=m(682);var P=m(4813);var O=m(3515);;const x=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/;
const T=new Map([["a",{arch:90,version:"12.0"}],["f",{arch:100,version:"12.9"}]]);const $=[32,53,62,72,87,88,101,110];const M=new Map([[101,110],[110,101]]);function g(t){const[,s="",e="",n="",i=""]=x.
exec(t.toLowerCase())??[];const r=Number(s+e);if(r<(T.get(n)?.arch??30))return void 0;return{number:r,variant:n,code:i==="+ptx"?"":i,hasPtx:i!==""&&i!=="-real"}}function w({number:t,variant:s,code:e}){
return`${t}${s}${e}`}function D(t){const s=g(t);return s&&w(s)}function o({number:t,variant:s,hasPtx:e}){return`${Math.floor(t/10)}.${t%10}${s==="a"?"a":""}${e?"+PTX":""}`}const v=[[30,0,10],[35,0,11],
[37,0,11],[50,0,12],[52,0,12],[53,0,12],[60,8,12],[61,8,12],[62,8,12],[70,9,12],[72,9,12],[75,10,13],[80,11,13]];function d(t){if(!(Number.parseFloat(t)<11.1))return void 0;const s=Number.parseInt(t,10);
return v.filter(([,e,n])=>e<=s&&s<=n).map(([e])=>e)}function c(t,s){const e=[s.number,M.get(s.number)].find(n=>n&&t.includes(n));return e?{...s,number:e}:void 0}function l(t,s){const e=Math.max(...t.filter(
n=>n<s.number&&!$.includes(n)));return e>0?{number:e,variant:"",code:"",hasPtx:true}:void 0}function f(t=[],s=false){const e=t.filter(n=>n%10===0||n===Math.min(...t));return(s?e:t).map(n=>`${n}${n===Math.
max(...e)?"+ptx":"-real"}`)}function C(t,s){const[e,n]=[g(t),Number(s)];if(!e||c([n],e))return true;if(e.number>n||e.variant==="a")return false;const i=e.variant==="f"||e.code==="-real";return!i||Math.
floor(e.number/10)===Math.floor(n/10)}var A=m(968);var b=m(5324);var _=m(6906);var y=m(5512);var R=m(3807);;const k=new Map([["210","53"],["186","62"],["194","72"],["234","87"],["23x","87"],["264","11\
0"]]);const L=new Map([["36","87"],["38","110"]]);function H({machine:{files:t}}){const s=t.read("/etc/nv_tegra_release");const e=/nvidia,tegra(\w+)/.exec(t.read("/proc/device-tree/compatible")??"")?.[1];
const n=s!==void 0||t.exists("/dev/nvhost-ctrl-gpu");if(!n)return[];const i=k.get(e??"")??L.get(/^# R(\d+)/.exec(s??"")?.[1]??"");const r=t.read("/proc/device-tree/model")?.replaceAll("\0","").trim()??
"NVIDIA Jetson";return[{id:"0",name:r,arch:i,uuid:void 0,instances:[]}]};function F(t){return!/^\s*(?:GPU|MIG)-/.test(t)}function st(t,s,e){const n=F(t);const i=(0,y.P$)(t,r=>{if(!n)return F(r)?void 0:
e(r.trim());return s[Number.parseInt(r,10)]});return new Set(i).size===i.length?i:[]};const rt=["index","uuid","compute_cap","driver_version","memory.total","name"];const W="it needs a reset";const Y=[
["pstate",/is lost|Unknown Error/i,"the driver cannot reach it"],["pstate",/requires reset/i,W],["gpu_recovery_action",/reset|reboot/i,W],["reset_status.reset_required",/^Yes$/i,W],["fabric.state",/In Progress$/i,
"the fabric manager has not finished setting it up"],["compute_mode",/^Prohibited$/i,"its compute mode is Prohibited"]];const it=["index",...new Set(Y.map(([t])=>t)),"mig.mode.current","memory.used"];
const J={badArgument:2,noDevices:6};async function X(t,s,e,n){const i=await t.ask(s,`--query-gpu=${e.join(",")}`,"--format=csv,noheader,nounits",...n);const r=/Field "(.+?)" is not a valid field/.exec(
i.stdout+i.stderr)?.[1]??"";if(i.status===J.badArgument&&e.includes(r)){return X(t,s,e.filter(h=>h!==r),n)}const a=i.stdout.split("\n").flatMap(h=>{const p=h.split(",").map(u=>u.trim());if(p.length<e.
length||!/^\d{1,4}$/.test(p[0]??""))return[];return new Map(e.map((u,E)=>[u,p.slice(E,u==="name"?void 0:E+1).join(", ")]))});return{rows:a,answer:i}}function ot(t){return new Map(t.split(/^(?=\S)/m).map(
s=>[/^GPU (\d+):/.exec(s)?.[1]??"",[...s.matchAll(/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/gm)].map(([,e="",n=""])=>({profile:e,uuid:n}))]))}function at(t,s,e){const n=(u,E)=>E.exec(t.get(u)??s?.get(u)??
"")?.[0];const i=[...t.values()].some(u=>/GPU is lost/i.test(u));const r=n("memory.total",/^\d+/);const a=n("memory.used",/^\d+/);const h={id:t.get("index")??"",name:t.get("name")??"",arch:n("compute_\
cap",/^\d{1,2}\.\d$/)?.replace(".",""),obstacle:i?"the driver cannot reach it":Y.find(([u,E])=>n(u,E))?.[2],isExclusive:n("compute_mode",/^Exclusive/i)!==void 0};const p=e.length===0&&n("mig.mode.curr\
ent",/^Enabled$/i);return{...h,obstacle:h.obstacle??(p?"it is in MIG mode and has no instance":void 0),uuid:n("uuid",/^GPU-[\w-]+$/),memoryMiB:r?Number(r):void 0,index:Number(h.id),usedMemory:r&&a?Number(
a)/Number(r):void 0,driver:n("driver_version",/^\d+(?:\.\d+)+$/),instances:e.map(({profile:u,uuid:E})=>({...h,name:`${h.name} MIG ${u}`,uuid:E,id:E,isSolitary:true}))}}function ct(t,s){const e=Math.max(
t.length+s.length,...t.map(({id:i})=>Number(i)+1));const n=s.toReversed();return Array.from({length:e},(i,r)=>{const a=String(r);const h=()=>({id:a,name:"unknown card",arch:void 0,uuid:void 0,instances:[],
obstacle:`the driver cannot reach it (${n.pop()?.trim()??"it is not listed"})`});return t.find(p=>p.id===a)??h()})}function Z({stdout:t,stderr:s}){const e=`${t}
${s}`.match(/^Unable to determine the device handle for .*/gim);return(e??[]).filter(n=>!n.includes("Insufficient Permissions"))}async function ut(t,s){const e=(...B)=>Promise.all([X(t,s,rt,B),X(t,s,it,
B)]);const[n,i]=await Promise.all([e(),t.ask(s,"-L")]);const r=ot(i.stdout);const a=[...r.keys()].filter(Boolean);const h=n[0].rows.length===0&&a.length>0&&Z(i).length>0;const[{rows:p,answer:u},E]=h?await e(
"-i",a.join()):n;const U=p.map(B=>{const nt=B.get("index")??"";const kt=E.rows.find(Lt=>Lt.get("index")===nt);return at(B,kt,r.get(nt)??[])});const G=Z(h?i:u);const N=G.length===0&&(u.status===J.noDevices||
u.status===0&&/^(?:No devices.*)?$/.test(u.stdout.trim()));if(U.length===0){if(!N)t.driverFailed(t.describeFailure("nvidia-smi",u));return[]}if(u.status!==0&&G.length===0){t.probeFailed("nvidia-smi",{
...u,stdout:u.stdout.replace(/^\d+,.*\n?/gm,"")})}return G.length>0?ct(U,G):U};const dt="/usr/lib/wsl/lib/nvidia-smi";function lt(t,s){if(s===void 0){return t.flatMap(r=>r.instances.length>0?r.instances:
r)}const e=r=>r.instances[0]??r;const n=t.flatMap(r=>r.instances);const i=(0,A.x)(r=>{const a=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(r)?.[1];const h=(0,y.hR)(t,a??r);return(0,y.hR)(n,r)??(h&&(a?{...e(h),uuid:r}:
e(h)))});return st(s,t.map(e),i)}function ht(t,s,e){const n=`CUDA_VISIBLE_DEVICES hides all ${(0,b.hS)(e,"NVIDIA GPU")}.`;if((0,y.BX)(s))t.note(n);else{t.warn(n,"CUDA stops at the first entry that nam\
es no GPU, and sees none if an entry repeats.")}}async function ft(t){const{machine:s}=t;const e=(0,_.K7)(s,"nvidia-smi")??[dt].find(E=>s.files.isProgram(E));const n=e?await ut(t,e):H(t);if(n.length===
0)return void 0;const i={source:e?"nvidia-smi":"Jetson",driver:n.find(({driver:E})=>E)?.driver};const r=s.variables.CUDA_VISIBLE_DEVICES;const a=lt(n,r);if(r!==void 0&&a.length===0)ht(t,r,n.length);const h=s.
variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"&&(0,A.Am)(n.map(({name:E,arch:U})=>`${E} ${U??""}`)).length>1;const p=(0,A.Am)((0,R.d)(n));if(r!==void 0&&F(r)&&h&&a.length>0&&a.length<n.length){const E=r.split(
",").map(N=>N.trim());const U=p.length>1;if(U){t.warn(`The GPUs differ, so the indexes in CUDA_VISIBLE_DEVICES may mean any of them. All their architectures are built for.`,"Set CUDA_DEVICE_ORDER=PCI_\
BUS_ID, or name the GPUs by UUID.")}const G=a.map((N,B)=>({...N,id:E[B]??N.id,arch:U?void 0:N.arch}));return{...i,visible:G,archs:p}}const u=h||!F(r??"")||n.some(({id:E},U)=>E!==String(U))||n.some(({obstacle:E,
instances:U})=>E??U.length>0);return{...i,visible:a.map(E=>({...E,id:(u?E.uuid:void 0)??E.id})),archs:(0,R.d)(a)}}var z=m(2317);var j=m(9628);;async function Q({machine:t},{python:s}){const e=await s.
anyTorchFolder();const n=e&&(0,_.wG)(t).join(e,"utils","cpp_extension.py");const i=(n&&t.files.read(n))??"";const r=a=>a.exec(i)?.[1]??"";return{numbers:r(/supported_arches\s*=\s*\[([^\]]*)\]/).match(
/\d+\.\d\w?/g)??[],names:r(/named_arches\s*=[^[]*\[([^\]]*)\]/).match(/(?<=\(['"])[\w+]+/g)??[]}}async function mt(t,s,e){const{numbers:n}=await Q(t,e);const i=n.flatMap(u=>g(u)??[]);const r=i.map(({number:u})=>u).
filter(u=>e.toolkit?.archs?.includes(u)??true);const a=({number:u,variant:E})=>i.length===0||i.some(U=>U.number===u&&U.variant===E);const h=u=>r.includes(u.number)?{...u,variant:""}:l(r,u);const p=s.flatMap(
u=>a(u)?u:h(u)??[]).map(o);return p.filter(u=>!p.includes(`${u}+PTX`))};function pt({machine:t},s,{root:e,source:n,compiler:i}){for(const r of["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"]){s.setDetected(
r,e,n)}s.setDetected("CUDACXX",i,n);if(i)s.putOnPath((0,_.wG)(t).dirname(i),"nvcc")}function vt(t,s,e){if(!e?.archs)return s;const{archs:n,version:i,root:r}=e;const a=`CUDA ${i??r} cannot compile for \
architecture ${s.number}${s.variant}`;const h=c(n,s);const p=T.get(s.variant)?.version;if(h&&p&&i&&(0,j.Zy)(i,p)<0){t.warn(`${a}, so ${h.number} stands in for it.`,`That suffix needs CUDA ${p} or late\
r.`);return{...h,variant:""}}if(h)return h;const u=l(n,s);if(!u)t.warn(`${a}, so it is left out.`,"That GPU needs an older toolkit.");else{const E="The driver then compiles kernels at start-up. A newe\
r toolkit avoids that.";t.warn(`${a}, so ${u.number} with PTX stands in for it.`,E)}return u}async function Et(t,s,e){const n=e.source==="CUDAARCHS";const i=e.archs.flatMap(a=>g(a)??[]).flatMap(a=>n?a:
vt(t,a,e.toolkit)??[]);if(e.isRequested&&i.length===0){t.fail(e.toolkit?.archs?"gpu-archs: the toolkit can compile for none of them.":"gpu-archs: there is no nvcc here that could tell which architectu\
res are meant.")}const r={CUDAARCHS:i.map(w),TORCH_CUDA_ARCH_LIST:await mt(t,i,e)};for(const[a,h]of Object.entries(r)){(0,z.hn)(t,s,e,{name:a,archs:h,spell:D})}return r.CUDAARCHS};const gt=new Map([[11,
450],[12,525],[13,580]]);const At=["CMakeDetermineCUDACompiler.cmake","Internal/CMakeCUDAArchitecturesValidate.cmake"];function _t({machine:t},s){const e=(0,_.wG)(t);const n=e.resolve(t.files.realPath(
s),"../../share");const[i=""]=(0,j.ll)(t,n,/^cmake(?:3|-[\d.]+)$/).concat(`${n}/cmake`);const r=At.map(h=>t.files.read(e.join(i,"Modules",h)));const a=/ARCHITECTURES MATCHES "(\^\(\[0-9\]\+[^"]+)"/.exec(
r.join())?.[1];return a?new RegExp(a):void 0}function Ct(t,s){const e=s.filter(a=>!/^\d+$/.test(a));const n=e.length>0&&(0,_.K7)(t.machine,"cmake");const i=n&&_t(t,n);const r=i?e.filter(a=>!i.test(a)):
[];if(r.length===0)return;t.warn(`${String(n)} refuses ${(0,b.KE)(r)} as a CUDA architecture.`,"Write a number such as 90. For a suffix, install a newer CMake: 3.31.8 takes a and f.")}function Dt(t,s,{
toolkit:e}){const n=s.filter(i=>{const r=g(i);return r&&e?.archs?.includes(r.number)===false});if(n.length===0)return;t.warn(`CUDAARCHS has ${(0,b.KE)(n)}, which CUDA ${e?.version??""} cannot compile.`,
"Correct it, or give gpu-archs.")}async function wt(t,s,e){const{numbers:n,names:i}=await Q(t,e);const r=(0,z._C)(s).filter(a=>!n.includes(a.replace(/\+PTX$/,""))&&!i.includes(a));if(n.length===0||r.length===
0||s==="native")return;t.warn(`TORCH_CUDA_ARCH_LIST has ${(0,b.KE)(r.map(a=>(0,b.TL)(a)))}, so the PyTorch here will refuse it.`,"Unset it, or give gpu-archs.")}function Pt(t,{driver:s,toolkit:e}){const n=e?.
version??"";const i=gt.get(Number.parseInt(n,10))??0;if(!s||Number.parseInt(s,10)>=i)return;t.warn(`CUDA ${n} needs driver ${i} or later, but the driver is ${s}.`,"Its programs run only with a forward\
-compatibility package.")}async function bt(t,s,e){Pt(t,e);const n=r=>s.isEdited(r)?"":s.get(r)??"";const i=(0,z._C)(n("CUDAARCHS"));Ct(t,i);Dt(t,i,e);await wt(t,n("TORCH_CUDA_ARCH_LIST"),e)};const Ot="\
/usr/lib/nvidia-cuda-toolkit";function q({machine:t},s){const e=(0,_.wG)(t);const n=t.files.realPath(s);const i=e.dirname(n)===t.files.realPath(e.dirname(s));return i||e.basename(n)!==e.basename(s)?s:
n}function V(t,s){const{machine:e}=t;const n=(0,_.wG)(e).join(s,"bin",(0,_.kX)(e,"nvcc"));return e.files.isProgram(n)?q(t,n):void 0}async function tt(t,s){const e=(0,_.wG)(t.machine);const n=q(t,s);const{
stdout:i,stderr:r}=await t.ask(n,"-v","__cmake_rig__");const a=/^#\$ TOP=(.+?)\r?$/m.exec(`${i}
${r}`)?.[1];const h=a&&e.resolve(a).replace(/[/\\]targets[/\\][^/\\]+$/,"");const p=h&&!h.startsWith(Ot)&&V(t,h);return p?h:e.resolve(n,"..","..")}async function Tt(t){const s=(0,j.EA)(t,["CUDA_HOME",
"CUDAToolkit_ROOT"]);const e=t.variable("CUDACXX");if(e){const n=(0,_.Kp)(t.machine,e)??(0,_.Kp)(t.machine,e.split(" -",1).join(""));if(!n){t.fail(`CUDACXX=${(0,b.TL)(e)} is not a program that exists.`,
"Correct it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(n)){s.push({root:await tt(t,n),source:"CUDACXX"})}}(0,j.Bz)(t,s);return[...s,...(0,j.EA)(t,["CUDA_PATH"])][0]}async function et(t,s){const{machine:e}=t;
const n=(0,_.wG)(e);const i=(0,_.K7)(e,"nvcc");if(i)return{root:await tt(t,i),source:"nvcc on PATH"};const r=t.variable("CONDA_PREFIX");const a=t.variable("PROGRAMFILES")??"C:\\Program Files";const h=e.
platform==="win32"?(0,j.ll)(e,n.join(a,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...(0,j.ll)(e,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(r?[r,n.join(r,"Library")]:[]).map(
p=>({root:p,source:"CONDA_PREFIX"})),...(await s.foldersOf("nvidia")).flatMap(p=>(0,j.ll)(e,p,/^cu\d+$/)).map(p=>({root:p,source:"pip"})),...h.map(p=>({root:p,source:"its usual folder"}))].find(({root:p})=>V(
t,p))}function yt({machine:t},s){const e=n=>t.files.read((0,_.wG)(t).join(s,n))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(e("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(e(
"version.txt"))?.[1]}async function It(t,s){const[e,n]=await Promise.all([t.ask(s,"--version"),t.ask(s,"--list-gpu-arch")]);const i=/\bV(\d+\.\d+[\d.]*)/.exec(e.stdout)?.[1];if(!i)t.probeFailed(s,e);const r=n.
stdout.match(/(?<=^compute_)\d+/gm)?.map(Number);return{version:i,archs:r??d(i??"")}}function Mt({machine:t},s){const{files:e}=t;const n=(0,_.wG)(t);const i=[s,...(0,j.ll)(t,n.join(s,"targets"),/-linux$/)];
const r=(h,p)=>h.flatMap(u=>p.map(E=>n.join(u,E)));const a=t.platform==="win32"?r([s],["bin/x64","bin"]):[...r([s],["lib64"]),...r(i.toReversed(),["lib"])];return{include:r(i,["include"]).find(h=>e.isFile(
n.join(h,"cuda_runtime.h"))),libraries:a.find(h=>e.list(h).some(p=>/^(?:libcudart\.so|cudart64_)/.test(p)))}}function Rt({machine:t},s){const[,e,n=""]=/^(.+)\/cuda(\/[\d.]+)?$/.exec(s)??[];return[`${e??
""}/math_libs${n}/lib64`].filter(i=>e&&t.files.isFolder(i))}async function Ut(t,s){if((0,_.K7)(t.machine,"nvidia-smi"))void s.anyTorchFolder();let e=await Tt(t)??await et(t,s);if(e&&!V(t,e.root)&&(0,_.
K7)(t.machine,"nvcc")){t.warn(`${e.source} names ${e.root}, which has no nvcc. The one on PATH is used for what the job leaves unset.`);e=await et(t,s)}if(!e)return void 0;const n=V(t,e.root);const i=n?
await It(t,n):void 0;const r=i?.version??yt(t,e.root);return{...e,compiler:n,version:r,archs:i?.archs,...Mt(t,e.root),moreLibraries:Rt(t,e.root)}};const $t={name:"nvidia",toolkitName:"CUDA",language:"\
CUDA",deviceVariables:["CUDA_VISIBLE_DEVICES","CUDA_DEVICE_ORDER"],masks:{mask:"CUDA_VISIBLE_DEVICES",innerMasks:[]},findDevices:ft,rootVariables:["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"],pythonPackages:[
"nvidia"],findToolkit:Ut,exportToolkit:pt,openMpFolders:()=>[],spellArch:D,archSets:new Map([["all",t=>f(t?.archs)],["all-major",t=>f(t?.archs,true)]]),archVariable:"CUDAARCHS",exportArchs:Et,checkExports:bt,
runsOn:C,switches:t=>["WITH_GPU",...(0,O.Jb)(t).cuda],moreArchEntries:[]};;const xt={nvidia:$t,amd:P.T};const St=I.M.map(t=>xt[t])})};;

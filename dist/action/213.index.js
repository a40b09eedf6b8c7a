"use strict";exports.id=213;exports.ids=[213];exports.modules={9213:(function(Y,y,a){a.d(y,{prepareEnvironment:function(){return Ct},j:function(){return Ut}});var p=a(2869);var L=a(6092);var I=a(968);var g=a(3342);
var N=a(6906);var U=a(578);var C=a(5324);;const d=new g.HR(`it names more than the limit of ${U.b.hosts} hosts`);const u=1024;function m(t){const[,n,s=n]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(t)??[];const o=Number(
s)-Number(n)+1;return n&&o>0?{first:Number(n),count:o,width:n.length}:new g.HR(`${(0,C.TL)(t)} is not a number or a rising range`)}function D(t){if(t.replace(/\[[^\]]*\]/g,"0").length>u){return new g.
HR(`a name is longer than ${u} characters`)}return(0,g.bg)(t.match(/\[[^\]]*\]|[^[]+/g)??[],n=>n.startsWith("[")?(0,g.bg)(n.slice(1,-1).split(","),m):n)}function E(t){return typeof t==="string"?1:t.reduce(
(n,{count:s})=>n+s,0)}function P(t){if(typeof t==="string")return[t];return t.flatMap(({first:n,count:s,width:o})=>Array.from({length:s},(e,r)=>String(n+r).padStart(o,"0")))}function T(t){const n=t.findLastIndex(
s=>typeof s!=="string");return t.map(P).reduce((s,o,e)=>e===n?s.flatMap(r=>o.map(i=>r+i)):o.flatMap(r=>s.map(i=>i+r)),[""])}function M(t){if(/[[\]]/.test(t.replace(/\[[^[\]]*\]/g,""))){return new g.HR(
"its brackets are not in pairs, or are nested")}const n=(0,g.bg)(t.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??[],D);if(n instanceof g.HR)return n;const s=n.reduce((o,e)=>o+e.reduce((r,i)=>r*E(i),1),0);return s>
U.b.hosts?d:n.flatMap(T)};const R=(t,n)=>n.split(/\s+/).map(s=>t+s);const _=[...R("NGC_","JOB_ID ARRAY_SIZE GPUS_PER_NODE"),...R("SLURM_","JOB_ID JOBID JOB_USER JOB_PARTITION JOB_NAME JOB_NODELIST NNO\
DES LOG_DIR"),"SLURMD_NODENAME"];const h=[..._,...R("NGC_","ACE ARRAY_INDEX ARRAY_TYPE MASTER_ADDR REPLICA_ID"),...R("SLURM_",`ARRAY_JOB_ID ARRAY_TASK_COUNT ARRAY_TASK_ID ARRAY_TASK_MAX ARRAY_TASK_MIN\
 ARRAY_TASK_STEP CLUSTER_NAME
    CPUS_ON_NODE CPUS_PER_GPU CPUS_PER_TASK DISTRIBUTION GPUS GPUS_ON_NODE GPUS_PER_NODE GPUS_PER_TASK GTIDS
    JOB_ACCOUNT JOB_CPUS_PER_NODE JOB_END_TIME JOB_GPUS JOB_NUM_NODES JOB_QOS JOB_RESERVATION JOB_START_TIME
    LOCALID MEM_PER_CPU MEM_PER_GPU MEM_PER_NODE NODEID NODELIST NPROCS NTASKS NTASKS_PER_GPU NTASKS_PER_NODE
    PROCID RESTART_COUNT STEPID STEP_GPUS STEP_ID STEP_NODELIST STEP_NUM_NODES STEP_NUM_TASKS SUBMIT_DIR
    SUBMIT_HOST TASKS_PER_NODE`)];function v(t,n){const s=Object.entries(t).flatMap(([r,i=""])=>(0,L.n0)(r)&&i.length>=6?i:[]);const o=r=>!/:\/\/[^/\s]*@/.test(r)&&!s.some(i=>r.includes(i));const e=n.
toSorted(I.n6).flatMap(r=>{const i=t[r];return i!==void 0&&o(i)?[[r,i]]:[]});return Object.fromEntries(e)}function $(t,n,s){const o=n.find(i=>t.variable(i))??"";const e=M(t.variable(o)??"");if(!(e instanceof
g.HR))return e;const r=e.about(`${o} is not a host list`);if(s)t.fail(r);else t.warn(r);return[]}function x(t,n,s){const{variables:o}=t.machine;const e=n["cluster-info"];const r=t.variable("SLURM_JOB_\
ID","SLURM_JOBID")?"slurm":t.variable("NGC_ARRAY_SIZE")?"ngc":"local";const i=r==="slurm"?$(t,["SLURM_JOB_NODELIST","SLURM_NODELIST"],n.rendezvous):[];const c=O=>!s.includes(O);const l=v(o,(e==="basic"?
_:h).filter(c));const f=Object.keys(o).filter(O=>!(O in l)&&c(O));return{kind:r,hosts:i,variables:l,otherNames:e==="all"?f.sort(I.n6):void 0}}var G=a(8532);var W=a(4395);;async function st(t,n,s,o){const[
e,r]=[new W.N(t),new W.N(t)];const i=n.findToolkit(r,o);const c=async()=>s.vendors.length===1||await i!==void 0;const[l,f]=await Promise.all([n.findDevices(e,c),i]);return{vendor:n,devices:l,toolkit:f,
ofDevices:e,ofToolkit:r}}async function ot(t,n,s,o){const e=await Promise.all(s.vendors.map(f=>st(n,f,s,o)));const r=e.find(({devices:f,ofDevices:O})=>s.archs!==void 0||O.driverFault!==void 0||(f?.visible.
length??0)>0);const i=r?e.slice(0,e.indexOf(r)+1):e;const c=r?[r]:e;t.diagnostics.push(...i.flatMap(({ofDevices:f})=>f.diagnostics),...c.flatMap(({ofToolkit:f})=>f.diagnostics));const l=r?.ofDevices.driverFault;
if(l!==void 0)t.reportDriver(l,s.archs!==void 0);return{vendor:r?.vendor,devices:r?.devices,toolkits:new Map(c.flatMap(({vendor:f,toolkit:O})=>O?[[f,O]]:[]))}}var q=a(3708);var w=a(8390);var tt=a(2801);
var z=a(9628);var J=a(6495);;const rt={toolkit:"no GPU toolkit with shared libraries was found",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function it({platform:t}){return t===
"win32"?"PATH":t==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH"}function at(t,n){const{machine:s}=t;return[...J.c.flatMap(o=>o.openMpFolders(t,n.get(o))),...(0,z.ll)(s,"/usr/lib",/^llvm-\d+$/).map(o=>`${o}\
/lib`)].find(o=>s.files.isFile(`${o}/libomptarget.so`))}function ct(t,n,s,o,e){const r={toolkit:()=>[...o.values()].flatMap(({libraries:i,moreLibraries:c=[]})=>[...c,i]),openmp:()=>[at(t,o)],torch:()=>[
e?.libraries]};for(const i of s.toReversed()){const c=r[i]().filter(l=>l!==void 0);if(c.length===0){t.warn(`library-path has ${i}, but ${rt[i]}.`)}for(const l of c.filter(f=>!(0,z.mY)(t.machine,f))){n.
prepend(it(t.machine),l,`library-path: ${i}`)}}}function lt(t,n,s){const o=(0,w.Mc)(n.get("LD_LIBRARY_PATH"),":");for(const e of(0,w.Mc)(t.variable("LD_LIBRARY_PATH"),":").filter(r=>o.includes(r))){const r=/\/cuda-(\d+\.\d+)\//.
exec(`${e}/ ${t.machine.files.realPath(e)}/`)?.[1];if(/\/stubs\/?$/.test(e)){t.warn(`LD_LIBRARY_PATH has ${e}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,`Remove it wi\
th the edit LD_LIBRARY_PATH-=${e}`)}else if(r&&s?.cudaVersion&&(0,z.Zy)(r,s.cudaVersion)<0){t.warn(`LD_LIBRARY_PATH has ${e}, which is older than torch's CUDA ${s.cudaVersion} and can break "import to\
rch".`,`Remove it with the edit LD_LIBRARY_PATH-=${e}`)}}}var ut=a(3507);;const dt=15e3;const ft=29500;const ht=65535;const Et=4294967280;function Rt(t,{hosts:n}){const s=(...i)=>t.variable(...i);const o=s(
"SLURM_STEP_ID","SLURM_STEPID");const e=o?Number(o)<Et:s("SLURM_STEP_NODELIST")!==void 0;const r={RANK:s("SLURM_PROCID"),LOCAL_RANK:s("SLURM_LOCALID"),NODE_RANK:s("SLURM_NODEID")};return{address:$(t,[
"SLURM_STEP_NODELIST"],true)[0]??n[0],id:s("SLURM_JOB_ID","SLURM_JOBID"),size:s("SLURM_NTASKS","SLURM_NPROCS"),ranks:e?r:{}}}function _t(t){const n=Number(t.variable("NGC_ARRAY_SIZE"))*Number(t.variable(
"NGC_GPUS_PER_NODE"));return{address:t.variable("NGC_MASTER_ADDR"),id:t.variable("NGC_JOB_ID"),size:n>0?String(n):void 0,ranks:{NODE_RANK:t.variable("NGC_ARRAY_INDEX")}}}const mt=()=>({address:"127.0.\
0.1",id:void 0,size:void 0,ranks:{}});function vt({id:t},{first:n,last:s}){const o=t?.replace(/\D/g,"").slice(-4);const e=o?dt+Number(o):ft;if(e<n||e>s)return e;const r=s+1+(e-n);return r<=ht?r:Math.max(
1,n-1-e%1e3)}function Ot(t,n,s,{isForOneProcess:o,pool:e,gpus:r}){const i={slurm:Rt,ngc:_t,local:mt}[s.kind](t,s);const c=o?i.ranks:{};const l={MASTER_ADDR:i.address,MASTER_PORT:String(vt(i,e)),WORLD_SIZE:i.
size,...c};for(const[f,O]of Object.entries(l)){n.setDetected(f,O,`rendezvous: ${s.kind}`)}if(!n.get("MASTER_ADDR")){t.warn(`rendezvous: this ${s.kind} job does not name its first host, so MASTER_ADDR \
is not set.`)}if(r>0&&Number(c.LOCAL_RANK)>=r){t.warn(`rendezvous: LOCAL_RANK is ${c.LOCAL_RANK??""}, but the highest GPU number that this task sees is ${r-1}.`,"If the program takes LOCAL_RANK for it\
s GPU, give srun --gpus-per-node and not --gpus-per-task.")}}var At=a(395);var k=a(2317);;function St({vendor:t,devices:n,toolkits:s},o,e){return{archs:(0,k.I2)(o.archs??n?.archs??[]),isRequested:o.archs!==
void 0,source:n?.source??"gpu-archs",driver:n?.driver,toolkit:t&&s.get(t),python:e}}function pt(t,n,{buildCache:s},o){const e=s?.get(`CMAKE_${t.language}_ARCHITECTURES`)??n.get(t.archVariable);return(0,
k.E5)(e,r=>t.spellArch(r))??[...o]}function gt(t,{vendor:n,devices:s},o,e,{settings:r}){const i=(s?.visible??[]).map(A=>{const{arch:B,obstacle:K}=A;if(K||!B||e.some(S=>n?.runsOn(S,B)))return A;const H=e.
length>0?`, but for ${e.join(", ")}`:"";return{...A,obstacle:`the build is not for its architecture, ${B}${H}`}});const[c,l]=[i.filter(({obstacle:A})=>!A),i.filter(({obstacle:A})=>A)];for(const{id:A,name:B,
obstacle:K=""}of l){t.warn(`GPU ${A} (${B}) is left out: ${K}.`)}if(o.archs.length===0&&c.length>0){t.warn("The driver does not tell the architecture of the GPUs.","Give gpu-archs.")}const{"min-gpus":f,
"gpu-vendor":O}=r;if(c.length<f){const A=O==="auto"?"":` (gpu-vendor is ${O})`;t.diagnostics.push((0,p.z3)("too-few-gpus",`min-gpus is ${f}, but this job can use ${(0,C.hS)(c.length,"GPU")}${A}.`))}const j=(0,
k.I2)(o.archs.map(A=>n?.spellArch(A)??A));return{vendor:n,gpus:c,leftOut:l,archs:j,builtArchs:e,source:n&&o.source,driver:o.driver}};function nt(t,n,s){for(const o of s){const e=(0,q.HU)(o,t.get(o.name),
(0,N.wG)(n).delimiter);if(e!==void 0)t.set(o.name,e,w.q0,void 0)}}function Dt(t,{edits:n,settings:s}){const o=new w.iC(t,t.variables,s.preserve);nt(o,t,n);const e=J.c.flatMap(({deviceVariables:i})=>i).
map(i=>[i,o.get(i)]);const r=n.filter(({name:i,operator:c})=>c===""&&J.c.some(({rootVariables:l})=>l.includes(i))).map(({name:i})=>[(0,L.Ew)(t,i),[o.get(i)].find(c=>c&&t.files.isFolder(c))]);return{...t,
variables:{...t.variables,...Object.fromEntries([...e,...r])}}}function Tt(t,n,{options:s},o){for(const{option:e,value:r}of s){const i=e.path==="flydsl.compile.arch"?(0,tt.rI)(r,o):r;const c=`options:\
 ${e.path}`;if(i instanceof g.HR){t.fail(i.about(c),"Name it, or give gpu-archs.")}else{n.set(e.variable,i,c,(0,L.n0)(e.variable)?void 0:i)}}}function Pt(t){return t.filter(({name:n,value:s})=>Buffer.
byteLength(`${n}=${s}`)>q.EH).map(({name:n,source:s})=>{const o=s===w.q0?"variables: a value":n;return(0,p.z3)("bad-usage",`${o} would be larger than 128 KiB, and no later program could start.`)})}function Mt({
machine:t,diagnostics:n},s,o){if(o instanceof g.HR){n.push((0,p.z3)("write-failed",o.about("The temporary folder cannot be written")));return}for(const[e,r]of Object.entries({CMAKE_RIG_CACHE:G.Sk,CMAKE_RIG_GPUS:G.
$7})){const i=(0,N.wG)(t).join(o,r);if(!s.isEdited(e))s.set(e,i,"cmake-rig",i)}}async function It(t,n,s){const o={...t,variables:(0,w.hS)(t)};const e=(0,At.i)(o,n);if(Array.isArray(e))return{environment:void 0,
diagnostics:e};const{settings:r,config:i,edits:c}=e;const l=new W.N(o);const f=new ut.V(l,e.python,J.c.flatMap(({pythonPackages:b})=>b));const[O,j]=await Promise.all([ot(l,Dt(o,e),e,f),f.torch()]);const{
vendor:A,devices:B,toolkits:K}=O;const H=x(l,r,c.map(({name:b})=>b));const S=new w.iC(o,t.variables,r.preserve);for(const[b,X]of K)b.exportToolkit(l,S,X);const Z=St(O,e,f);const $t=await A?.exportArchs(
l,S,Z)??[];const Bt=(0,I.Am)([...e.runsPython&&j?["torch"]:[],...r["library-path"]]);ct(l,S,Bt,K,j);if(r.rendezvous||["MASTER_ADDR","MASTER_PORT"].some(b=>S.outdated().includes(b))){const b=e.command!==
void 0;Ot(l,S,H,{isForOneProcess:b,pool:i.ports,gpus:B?.visible.length??0})}Tt(l,S,e,Z.archs);nt(S,o,c);const Q=gt(l,O,Z,A?pt(A,S,e,$t):[],e);lt(l,S,j);if(e.options.some(({option:b})=>b.path.startsWith(
"flydsl."))){(0,tt.Rh)(l,S)}const{diagnostics:F}=l;F.push(...Pt(S.list()));if(!F.some(p.bJ)){const b=B?.visible.map(({id:wt})=>wt)??[];const X={[G.Sk]:(0,G.JJ)(Q,S,i),[G.$7]:(0,G.sS)(Q,b)};Mt(l,S,s(X))}
const yt=F.some(p.bJ)?[]:S.list();return{environment:{target:Q,toolkits:K,cluster:H,exports:yt,outdated:S.outdated()},diagnostics:F}}var bt=a(2915);var et=a(8850);var Lt=a(1650);var V=a(8655);;function Nt(t){
const n=(0,V.DW)();(0,V.hV)(n,t);return n}async function Ct(t,n={}){const s={};const o=c=>s.folder=(0,Lt.z3)(()=>(n.isForShell?V.zd:Nt)(c));const{environment:e,diagnostics:r}=await It({...(0,N.g8)(t.cwd),
variables:n.variables??process.env},{...t,...n},o);const{folder:i}=s;if(!e||typeof i!=="string"||r.some(p.bJ)){return{report:(0,et.EI)({diagnostics:r,notes:["Nothing was exported."]}),found:e}}return{
report:(0,et.EI)({diagnostics:r,listings:(0,bt.FJ)(e)}),found:e,ready:{environment:e,folder:i}}}function Ut({exports:t,outdated:n},s=process.env){const o=new Set([...n,...t.map(({name:r})=>r)].map(r=>(0,
L.Ew)(process,r)));const e=Object.entries(s).filter(([r])=>!o.has((0,L.Ew)(process,r)));return Object.fromEntries([...e,...t.map(({name:r,value:i})=>[r,i])])}}),8532:(function(Y,y,a){a.d(y,{$7:function(){
return U},JJ:function(){return m},Sk:function(){return N},Y6:function(){return C},sS:function(){return D},tD:function(){return d}});var p=a(4923);var L=a(351);var I=a(2317);var g=a(6495);const N="cach\
e.cmake";const U="gpus.json";const C="CMAKE_RIG_VARIABLES";function d({vendor:E,builtArchs:P},T){const M=[E?.name??"none",...P.flatMap(R=>[(0,I.GW)(R),R.replace(/-(?:real|virtual)$/,"")])];return new Map(
M.flatMap(R=>[...T["cmake-variables"].get(R)??[]]))}function u(E,P,T){const M=E.vendor?.switches(T)??[];return g.c.flatMap(R=>{const _=(0,L.ry)(P.get(R.archVariable)??"",/[; ]/).join(";");const h=_?[`\
CMAKE_${R.language}_ARCHITECTURES`,...R.moreArchEntries]:[];return[...R.switches(T).map(v=>[v,M.includes(v)?"ON":"OFF"]),...h.map(v=>[v,_])]})}function m(E,P,T){const M=d(E,T);const R=[...new Map([...u(
E,P,T),...M])].map(([_,h])=>{const v=/^(?:on|off|true|false)$/i.test(h)?"BOOL":"STRING";return`set(${_} ${(0,p.ce)(h)} CACHE ${v} "Set by cmake-rig" FORCE)
`});return`foreach(rig_name \${${C}})
  unset(\${rig_name} CACHE)
endforeach()
${R.join("")}set(${C} "${[...M.keys()].join(";")}" CACHE INTERNAL "Set by cmake-rig")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON CACHE BOOL "Lets a moved build find its shared libraries")
`}function D({gpus:E},P){const T=[{gpus:E.map(({id:M})=>({id:String(P.indexOf(M)),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},local:T},void 0,2)}
`}}),4395:(function(Y,y,a){a.d(y,{N:function(){return U}});var p=a(7975);var L=a.n(p);var I=a(2869);var g=a(5324);var N=a(6092);class U{machine;diagnostics=[];driverFault;constructor(d){this.machine=d}variable(...d){
return d.map(u=>this.machine.variables[(0,N.Ew)(this.machine,u)]).find(Boolean)}ask(d,...u){return this.machine.probe(d,u,this.machine.variables)}fail(d,u){this.diagnostics.push((0,I.z3)("bad-environm\
ent",d,{hint:u}))}warn(d,u){this.diagnostics.push((0,I.$e)("doubtful-environment",d,{hint:u}))}note(d){this.diagnostics.push((0,I.lm)("doubtful-environment",d))}describeFailure(d,{status:u,stdout:m,stderr:D}){
const E=(0,p.stripVTControlCharacters)(`${D}
${m}`).trim().split("\n",2).join(" ");const P=u===void 0?D:`it ${u===0?"printed":`exited with ${u} and printed`} ${(0,g.TL)(E)}`;return`${d} gave no usable answer: ${P}.`}probeFailed(d,u){this.diagnostics.
push((0,I.$e)("probe-failed",this.describeFailure(d,u)))}driverFailed(d){this.driverFault=d}reportDriver(d,u){const m="Repair the driver. If this machine only builds, give gpu-archs, or set gpu-vendor\
 to none.";this.diagnostics.push(u?(0,I.$e)("probe-failed",d):(0,I.z3)("probe-failed",d,{hint:m}))}}}),2915:(function(Y,y,a){a.d(y,{FJ:function(){return C},NE:function(){return U}});var p=a(8390);var L=a(
5324);var I=a(968);var g=a(8376);function N({exports:u}){return u.filter(({name:m,source:D})=>m!==p.TP&&D!==p.q0)}function U(u){const{target:m,toolkits:D,cluster:E}=u;const{vendor:P,gpus:T,source:M,driver:R}=m;
const _=N(u).map(h=>[h.name,{value:h.shown,source:h.source}]);return{gpu:{vendor:P?.name??"none",count:T.length,archs:m.archs.join(";"),driver:R,devices:T.map(({name:h,arch:v,uuid:$,memoryMiB:x})=>({name:h,
arch:v,uuid:$,memoryMiB:x})),leftOut:m.leftOut.map(({name:h,uuid:v,obstacle:$})=>({name:h,uuid:v,reason:$})),source:M},...Object.fromEntries([...D].map(([{toolkitName:h},v])=>[h.toLowerCase(),v])),cluster:E,
variables:Object.fromEntries(_)}}function C(u){const{target:m,toolkits:D,cluster:E}=u;const P=[...(0,I.Tr)(m.gpus.map(({name:_})=>_))].map(([_,h])=>`${h} \xD7 ${_}`);const T=E.hosts.length>0?`, ${(0,L.
hS)(E.hosts.length,"host")}: ${(0,L.KE)(E.hosts,4)}`:"";const M=u.exports.filter(({source:_})=>_===p.q0).length;const R=[["GPUs",P.join(", ")||"none",m.source??""],...[...D].map(([{toolkitName:_},{version:h,
root:v,source:$}])=>[_,`${h??"unknown version"} in ${v}`,$]),["Cluster",E.kind+T,""],...N(u).map(({name:_,shown:h,source:v})=>[_,h??"(not shown)",v]),...M>0?[[(0,L.hS)(M,"more variable"),"(not shown)",
p.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:R}]}function d({exports:u,outdated:m}){return[...m.map(D=>`unset ${shellQuote(D)}
`),...u.map(({name:D,value:E})=>`export ${D}=${shellQuote(E)}
`)].join("")}})};;

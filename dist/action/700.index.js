"use strict";exports.id=700;exports.ids=[700];exports.modules={9700:(function(X,G,a){a.d(G,{prepareEnvironment:function(){return $t},j:function(){return Ut}});var h=a(2869);var I=a(6092);var $=a(968);var g=a(3342);
var N=a(6906);var w=a(578);var M=a(5324);;const K=new g.HR(`it names more than the limit of ${w.b.hosts} hosts`);const O=1024;function T(t){const[,n,s=n]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(t)??[];const o=Number(
s)-Number(n)+1;return n&&o>0?{first:Number(n),count:o,width:n.length}:new g.HR(`${(0,M.TL)(t)} is not a number or a rising range`)}function D(t){if(t.replace(/\[[^\]]*\]/g,"0").length>O){return new g.
HR(`a name is longer than ${O} characters`)}return(0,g.bg)(t.match(/\[[^\]]*\]|[^[]+/g)??[],n=>n.startsWith("[")?(0,g.bg)(n.slice(1,-1).split(","),T):n)}function E(t){return typeof t==="string"?1:t.reduce(
(n,{count:s})=>n+s,0)}function P(t){if(typeof t==="string")return[t];return t.flatMap(({first:n,count:s,width:o})=>Array.from({length:s},(e,r)=>String(n+r).padStart(o,"0")))}function v(t){const n=t.findLastIndex(
s=>typeof s!=="string");return t.map(P).reduce((s,o,e)=>e===n?s.flatMap(r=>o.map(i=>r+i)):o.flatMap(r=>s.map(i=>i+r)),[""])}function _(t){if(/[[\]]/.test(t.replace(/\[[^[\]]*\]/g,""))){return new g.HR(
"its brackets are not in pairs, or are nested")}const n=(0,g.bg)(t.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??[],D);if(n instanceof g.HR)return n;const s=n.reduce((o,e)=>o+e.reduce((r,i)=>r*E(i),1),0);return s>
w.b.hosts?K:n.flatMap(v)};const f=(t,n)=>n.split(/\s+/).map(s=>t+s);const R=[...f("NGC_","JOB_ID ARRAY_SIZE GPUS_PER_NODE"),...f("SLURM_","JOB_ID JOBID JOB_USER JOB_PARTITION JOB_NAME JOB_NODELIST NNO\
DES LOG_DIR"),"SLURMD_NODENAME"];const d=[...R,...f("NGC_","ACE ARRAY_INDEX ARRAY_TYPE MASTER_ADDR REPLICA_ID"),...f("SLURM_",`ARRAY_JOB_ID ARRAY_TASK_COUNT ARRAY_TASK_ID ARRAY_TASK_MAX ARRAY_TASK_MIN\
 ARRAY_TASK_STEP CLUSTER_NAME
    CPUS_ON_NODE CPUS_PER_GPU CPUS_PER_TASK DISTRIBUTION GPUS GPUS_ON_NODE GPUS_PER_NODE GPUS_PER_TASK GTIDS
    JOB_ACCOUNT JOB_CPUS_PER_NODE JOB_END_TIME JOB_GPUS JOB_NUM_NODES JOB_QOS JOB_RESERVATION JOB_START_TIME
    LOCALID MEM_PER_CPU MEM_PER_GPU MEM_PER_NODE NODEID NODELIST NPROCS NTASKS NTASKS_PER_GPU NTASKS_PER_NODE
    PROCID RESTART_COUNT STEPID STEP_GPUS STEP_ID STEP_NODELIST STEP_NUM_NODES STEP_NUM_TASKS SUBMIT_DIR
    SUBMIT_HOST TASKS_PER_NODE`)];function m(t,n){const s=Object.entries(t).flatMap(([r,i=""])=>(0,I.n0)(r)&&i.length>=6?i:[]);const o=r=>!/:\/\/[^/\s]*@/.test(r)&&!s.some(i=>r.includes(i));const e=n.
toSorted($.n6).flatMap(r=>{const i=t[r];return i!==void 0&&o(i)?[[r,i]]:[]});return Object.fromEntries(e)}function L(t,n,s){const o=n.find(i=>t.variable(i))??"";const e=_(t.variable(o)??"");if(!(e instanceof
g.HR))return e;const r=e.about(`${o} is not a host list`);if(s)t.fail(r);else t.warn(r);return[]}function Y(t,n,s){const{variables:o}=t.machine;const e=n["cluster-info"];const r=t.variable("SLURM_JOB_\
ID","SLURM_JOBID")?"slurm":t.variable("NGC_ARRAY_SIZE")?"ngc":"local";const i=r==="slurm"?L(t,["SLURM_JOB_NODELIST","SLURM_NODELIST"],n.rendezvous):[];const c=A=>!s.includes(A);const l=m(o,(e==="basic"?
R:d).filter(c));const u=Object.keys(o).filter(A=>!(A in l)&&c(A));return{kind:r,hosts:i,variables:l,otherNames:e==="all"?u.sort($.n6):void 0}}var y=a(8532);var st=a(7975);;class x{machine;diagnostics=[];driverFault;constructor(n){
this.machine=n}variable(...n){return n.map(s=>this.machine.variables[(0,I.Ew)(this.machine,s)]).find(Boolean)}ask(n,...s){return this.machine.probe(n,s,this.machine.variables)}fail(n,s){this.diagnostics.
push((0,h.z3)("bad-environment",n,{hint:s}))}warn(n,s){this.diagnostics.push((0,h.$e)("doubtful-environment",n,{hint:s}))}note(n){this.diagnostics.push((0,h.lm)("doubtful-environment",n))}describeFailure(n,{
status:s,stdout:o,stderr:e}){const r=(0,st.stripVTControlCharacters)(`${e}
${o}`).trim().split("\n",2).join(" ");const i=s===void 0?e:`it ${s===0?"printed":`exited with ${s} and printed`} ${(0,M.TL)(r)}`;return`${n} gave no usable answer: ${i}.`}probeFailed(n,s){this.diagnostics.
push((0,h.$e)("probe-failed",this.describeFailure(n,s)))}driverFailed(n){this.driverFault=n}reportDriver(n,s){const o="Repair the driver. If this machine only builds, give gpu-archs, or set gpu-vendor\
 to none.";this.diagnostics.push(s?(0,h.$e)("probe-failed",n):(0,h.z3)("probe-failed",n,{hint:o}))}};async function ot(t,n,s,o){const[e,r]=[new x(t),new x(t)];const i=n.findToolkit(r,o);const c=async()=>s.
vendors.length===1||await i!==void 0;const[l,u]=await Promise.all([n.findDevices(e,c),i]);return{vendor:n,devices:l,toolkit:u,ofDevices:e,ofToolkit:r}}async function rt(t,n,s,o){const e=await Promise.
all(s.vendors.map(u=>ot(n,u,s,o)));const r=e.find(({devices:u,ofDevices:A})=>s.archs!==void 0||A.driverFault!==void 0||(u?.visible.length??0)>0);const i=r?e.slice(0,e.indexOf(r)+1):e;const c=r?[r]:e;t.
diagnostics.push(...i.flatMap(({ofDevices:u})=>u.diagnostics),...c.flatMap(({ofToolkit:u})=>u.diagnostics));const l=r?.ofDevices.driverFault;if(l!==void 0)t.reportDriver(l,s.archs!==void 0);return{vendor:r?.
vendor,devices:r?.devices,toolkits:new Map(c.flatMap(({vendor:u,toolkit:A})=>A?[[u,A]]:[]))}}var q=a(3708);var U=a(8390);var tt=a(2801);var k=a(9628);var J=a(6495);;const it={toolkit:"no GPU toolkit w\
ith shared libraries was found",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function at({platform:t}){return t==="win32"?"PATH":t==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRAR\
Y_PATH"}function ct(t,n){const{machine:s}=t;return[...J.c.flatMap(o=>o.openMpFolders(t,n.get(o))),...(0,k.ll)(s,"/usr/lib",/^llvm-\d+$/).map(o=>`${o}/lib`)].find(o=>s.files.isFile(`${o}/libomptarget.s\
o`))}function lt(t,n,s,o,e){const r={toolkit:()=>[...o.values()].flatMap(({libraries:i,moreLibraries:c=[]})=>[...c,i]),openmp:()=>[ct(t,o)],torch:()=>[e?.libraries]};for(const i of s.toReversed()){const c=r[i]().
filter(l=>l!==void 0);if(c.length===0){t.warn(`library-path has ${i}, but ${it[i]}.`)}for(const l of c.filter(u=>!(0,k.mY)(t.machine,u))){n.prepend(at(t.machine),l,`library-path: ${i}`)}}}function ut(t,n,s){
const o=(0,U.Mc)(n.get("LD_LIBRARY_PATH"),":");for(const e of(0,U.Mc)(t.variable("LD_LIBRARY_PATH"),":").filter(r=>o.includes(r))){const r=/\/cuda-(\d+\.\d+)\//.exec(`${e}/ ${t.machine.files.realPath(
e)}/`)?.[1];if(/\/stubs\/?$/.test(e)){t.warn(`LD_LIBRARY_PATH has ${e}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,`Remove it with the edit LD_LIBRARY_PATH-=${e}`)}else if(r&&
s?.cudaVersion&&(0,k.Zy)(r,s.cudaVersion)<0){t.warn(`LD_LIBRARY_PATH has ${e}, which is older than torch's CUDA ${s.cudaVersion} and can break "import torch".`,`Remove it with the edit LD_LIBRARY_PATH\
-=${e}`)}}}var dt=a(3507);;const ft=15e3;const ht=29500;const Et=65535;const Rt=4294967280;function mt(t,{hosts:n}){const s=(...i)=>t.variable(...i);const o=s("SLURM_STEP_ID","SLURM_STEPID");const e=o?
Number(o)<Rt:s("SLURM_STEP_NODELIST")!==void 0;const r={RANK:s("SLURM_PROCID"),LOCAL_RANK:s("SLURM_LOCALID"),NODE_RANK:s("SLURM_NODEID")};return{address:L(t,["SLURM_STEP_NODELIST"],true)[0]??n[0],id:s(
"SLURM_JOB_ID","SLURM_JOBID"),size:s("SLURM_NTASKS","SLURM_NPROCS"),ranks:e?r:{}}}function At(t){const n=Number(t.variable("NGC_ARRAY_SIZE"))*Number(t.variable("NGC_GPUS_PER_NODE"));return{address:t.variable(
"NGC_MASTER_ADDR"),id:t.variable("NGC_JOB_ID"),size:n>0?String(n):void 0,ranks:{NODE_RANK:t.variable("NGC_ARRAY_INDEX")}}}const St=()=>({address:"127.0.0.1",id:void 0,size:void 0,ranks:{}});function pt({
id:t},{first:n,last:s}){const o=t?.replace(/\D/g,"").slice(-4);const e=o?ft+Number(o):ht;if(e<n||e>s)return e;const r=s+1+(e-n);return r<=Et?r:Math.max(1,n-1-e%1e3)}function vt(t,n,s,{isForOneProcess:o,
pool:e,gpus:r}){const i={slurm:mt,ngc:At,local:St}[s.kind](t,s);const c=o?i.ranks:{};const l={MASTER_ADDR:i.address,MASTER_PORT:String(pt(i,e)),WORLD_SIZE:i.size,...c};for(const[u,A]of Object.entries(
l)){n.setDetected(u,A,`rendezvous: ${s.kind}`)}if(!n.get("MASTER_ADDR")){t.warn(`rendezvous: this ${s.kind} job does not name its first host, so MASTER_ADDR is not set.`)}if(r>0&&Number(c.LOCAL_RANK)>=
r){t.warn(`rendezvous: LOCAL_RANK is ${c.LOCAL_RANK??""}, but the highest GPU number that this task sees is ${r-1}.`,"If the program takes LOCAL_RANK for its GPU, give srun --gpus-per-node and not --g\
pus-per-task.")}}var Ot=a(395);var z=a(2317);;function _t({vendor:t,devices:n,toolkits:s},o,e){return{archs:(0,z.I2)(o.archs??n?.archs??[]),isRequested:o.archs!==void 0,source:n?.source??"gpu-archs",driver:n?.
driver,toolkit:t&&s.get(t),python:e}}function gt(t,n,{buildCache:s},o){const e=s?.get(`CMAKE_${t.language}_ARCHITECTURES`)??n.get(t.archVariable);return(0,z.E5)(e,r=>t.spellArch(r))??[...o]}function Tt(t,{
vendor:n,devices:s},o,e,{settings:r}){const i=(s?.visible??[]).map(S=>{const{arch:C,obstacle:B}=S;if(B||!C||e.some(p=>n?.runsOn(p,C)))return S;const H=e.length>0?`, but for ${e.join(", ")}`:"";return{
...S,obstacle:`the build is not for its architecture, ${C}${H}`}});const[c,l]=[i.filter(({obstacle:S})=>!S),i.filter(({obstacle:S})=>S)];for(const{id:S,name:C,obstacle:B=""}of l){t.warn(`GPU ${S} (${C}\
) is left out: ${B}.`)}if(o.archs.length===0&&c.length>0){t.warn("The driver does not tell the architecture of the GPUs.","Give gpu-archs.")}const{"min-gpus":u,"gpu-vendor":A}=r;if(c.length<u){const S=A===
"auto"?"":` (gpu-vendor is ${A})`;t.diagnostics.push((0,h.z3)("too-few-gpus",`min-gpus is ${u}, but this job can use ${(0,M.hS)(c.length,"GPU")}${S}.`))}const j=(0,z.I2)(o.archs.map(S=>n?.spellArch(S)??
S));return{vendor:n,gpus:c,leftOut:l,archs:j,builtArchs:e,source:n&&o.source,driver:o.driver}};function nt(t,n,s){for(const o of s){const e=(0,q.HU)(o,t.get(o.name),(0,N.wG)(n).delimiter);if(e!==void 0)
t.set(o.name,e,U.q0,void 0)}}function Dt(t,{edits:n,settings:s}){const o=new U.iC(t,t.variables,s.preserve);nt(o,t,n);const e=J.c.flatMap(({deviceVariables:i})=>i).map(i=>[i,o.get(i)]);const r=n.filter(
({name:i,operator:c})=>c===""&&J.c.some(({rootVariables:l})=>l.includes(i))).map(({name:i})=>[(0,I.Ew)(t,i),[o.get(i)].find(c=>c&&t.files.isFolder(c))]);return{...t,variables:{...t.variables,...Object.
fromEntries([...e,...r])}}}function Pt(t,n,{options:s},o){for(const{option:e,value:r}of s){const i=e.path==="flydsl.compile.arch"?(0,tt.rI)(r,o):r;const c=`options: ${e.path}`;if(i instanceof g.HR){t.
fail(i.about(c),"Name it, or give gpu-archs.")}else{n.set(e.variable,i,c,(0,I.n0)(e.variable)?void 0:i)}}}function bt(t){return t.filter(({name:n,value:s})=>Buffer.byteLength(`${n}=${s}`)>q.EH).map(({
name:n,source:s})=>{const o=s===U.q0?"variables: a value":n;return(0,h.z3)("bad-usage",`${o} would be larger than 128 KiB, and no later program could start.`)})}function It({machine:t,diagnostics:n},s,o){
if(o instanceof g.HR){n.push((0,h.z3)("write-failed",o.about("The temporary folder cannot be written")));return}for(const[e,r]of Object.entries({CMAKE_RIG_CACHE:y.Sk,CMAKE_RIG_GPUS:y.$7})){const i=(0,
N.wG)(t).join(o,r);if(!s.isEdited(e))s.set(e,i,"cmake-rig",i)}}async function Mt(t,n,s){const o={...t,variables:(0,U.hS)(t)};const e=(0,Ot.i)(o,n);if(Array.isArray(e))return{environment:void 0,diagnostics:e};
const{settings:r,config:i,edits:c}=e;const l=new x(o);const u=new dt.V(l,e.python,J.c.flatMap(({pythonPackages:b})=>b));const[A,j]=await Promise.all([rt(l,Dt(o,e),e,u),u.torch()]);const{vendor:S,devices:C,
toolkits:B}=A;const H=Y(l,r,c.map(({name:b})=>b));const p=new U.iC(o,t.variables,r.preserve);for(const[b,Q]of B)b.exportToolkit(l,p,Q);const W=_t(A,e,u);const Bt=await S?.exportArchs(l,p,W)??[];const wt=(0,
$.Am)([...e.runsPython&&j?["torch"]:[],...r["library-path"]]);lt(l,p,wt,B,j);if(r.rendezvous||["MASTER_ADDR","MASTER_PORT"].some(b=>p.outdated().includes(b))){const b=e.command!==void 0;vt(l,p,H,{isForOneProcess:b,
pool:i.ports,gpus:C?.visible.length??0})}Pt(l,p,e,W.archs);nt(p,o,c);const Z=Tt(l,A,W,S?gt(S,p,e,Bt):[],e);ut(l,p,j);if(e.options.some(({option:b})=>b.path.startsWith("flydsl."))){(0,tt.Rh)(l,p)}const{
diagnostics:F}=l;F.push(...bt(p.list()));if(!F.some(h.bJ)){const b=C?.visible.map(({id:Gt})=>Gt)??[];const Q={[y.Sk]:(0,y.JJ)(Z,p,i),[y.$7]:(0,y.sS)(Z,b)};It(l,p,s(Q))}const yt=F.some(h.bJ)?[]:p.list();
return{environment:{target:Z,toolkits:B,cluster:H,exports:yt,outdated:p.outdated()},diagnostics:F}}var Nt=a(5296);var et=a(8850);var Lt=a(1650);var V=a(8655);;function Ct(t){const n=(0,V.DW)();(0,V.hV)(
n,t);return n}async function $t(t,n={}){const s={};const o=c=>s.folder=(0,Lt.z3)(()=>(n.isForShell?V.zd:Ct)(c));const{environment:e,diagnostics:r}=await Mt((0,N.g8)(t.cwd),{...t,...n},o);const{folder:i}=s;
if(!e||typeof i!=="string"||r.some(h.bJ)){return{report:(0,et.EI)({diagnostics:r,notes:["Nothing was exported."]}),found:e}}return{report:(0,et.EI)({diagnostics:r,listings:(0,Nt.FJ)(e)}),found:e,ready:{
environment:e,folder:i}}}function Ut({exports:t,outdated:n}){const s=new Set([...n,...t.map(({name:e})=>e)].map(e=>(0,I.Ew)(process,e)));const o=Object.entries(process.env).filter(([e])=>!s.has((0,I.Ew)(
process,e)));return Object.fromEntries([...o,...t.map(({name:e,value:r})=>[e,r])])}}),8532:(function(X,G,a){a.d(G,{$7:function(){return w},JJ:function(){return T},Sk:function(){return N},Y6:function(){
return M},sS:function(){return D},tD:function(){return K}});var h=a(4923);var I=a(351);var $=a(2317);var g=a(6495);const N="cache.cmake";const w="gpus.json";const M="CMAKE_RIG_VARIABLES";function K({vendor:E,
builtArchs:P},v){const _=[E?.name??"none",...P.flatMap(f=>[(0,$.GW)(f),f.replace(/-(?:real|virtual)$/,"")])];return new Map(_.flatMap(f=>[...v["cmake-variables"].get(f)??[]]))}function O(E,P,v){const _=E.
vendor?.switches(v)??[];return g.c.flatMap(f=>{const R=(0,I.ry)(P.get(f.archVariable)??"",/[; ]/).join(";");const d=R?[`CMAKE_${f.language}_ARCHITECTURES`,...f.moreArchEntries]:[];return[...f.switches(
v).map(m=>[m,_.includes(m)?"ON":"OFF"]),...d.map(m=>[m,R])]})}function T(E,P,v){const _=K(E,v);const f=[...new Map([...O(E,P,v),..._])].map(([R,d])=>{const m=/^(?:on|off|true|false)$/i.test(d)?"BOOL":
"STRING";return`set(${R} ${(0,h.ce)(d)} CACHE ${m} "Set by cmake-rig" FORCE)
`});return`foreach(rig_name \${${M}})
  unset(\${rig_name} CACHE)
endforeach()
${f.join("")}set(${M} "${[..._.keys()].join(";")}" CACHE INTERNAL "Set by cmake-rig")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON CACHE BOOL "Lets a moved build find its shared libraries")
`}function D({gpus:E},P){const v=[{gpus:E.map(({id:_})=>({id:String(P.indexOf(_)),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},local:v},void 0,2)}
`}}),5296:(function(X,G,a){a.d(G,{FJ:function(){return M},NE:function(){return w}});var h=a(8390);var I=a(5324);var $=a(968);var g=a(8376);function N({exports:O}){return O.filter(({name:T,source:D})=>T!==
h.TP&&D!==h.q0)}function w(O){const{target:T,toolkits:D,cluster:E}=O;const{vendor:P,gpus:v,source:_,driver:f}=T;const R=N(O).map(d=>[d.name,{value:d.shown,source:d.source}]);return{gpu:{vendor:P?.name??
"none",count:v.length,archs:T.archs.join(";"),driver:f,devices:v.map(({name:d,arch:m,uuid:L,memoryMiB:Y})=>({name:d,arch:m,uuid:L,memoryMiB:Y})),leftOut:T.leftOut.map(({name:d,uuid:m,obstacle:L})=>({name:d,
uuid:m,reason:L})),source:_},...Object.fromEntries([...D].map(([{toolkitName:d},m])=>[d.toLowerCase(),m])),cluster:E,variables:Object.fromEntries(R)}}function M(O){const{target:T,toolkits:D,cluster:E}=O;
const P=[...(0,$.Tr)(T.gpus.map(({name:R})=>R))].map(([R,d])=>`${d} \xD7 ${R}`);const v=E.hosts.length>0?`, ${(0,I.hS)(E.hosts.length,"host")}: ${(0,I.KE)(E.hosts,4)}`:"";const _=O.exports.filter(({source:R})=>R===
h.q0).length;const f=[["GPUs",P.join(", ")||"none",T.source??""],...[...D].map(([{toolkitName:R},{version:d,root:m,source:L}])=>[R,`${d??"unknown version"} in ${m}`,L]),["Cluster",E.kind+v,""],...N(O).
map(({name:R,shown:d,source:m})=>[R,d??"(not shown)",m]),..._>0?[[(0,I.hS)(_,"more variable"),"(not shown)",h.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:f}]}function K({
exports:O,outdated:T}){return[...T.map(D=>`unset ${shellQuote(D)}
`),...O.map(({name:D,value:E})=>`export ${D}=${shellQuote(E)}
`)].join("")}})};;

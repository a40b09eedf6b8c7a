"use strict";exports.id=700;exports.ids=[700];exports.modules={9700:(function(X,G,a){a.d(G,{prepareEnvironment:function(){return $t},j:function(){return Ut}});var h=a(2869);var I=a(6092);var $=a(968);var g=a(3342);
var N=a(6906);var w=a(578);var M=a(5324);;const K=new g.HR(`it names more than the limit of ${w.b.hosts} hosts`);const O=1024;function T(t){const[,n,e=n]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(t)??[];const o=Number(
e)-Number(n)+1;return n&&o>0?{first:Number(n),count:o,width:n.length}:new g.HR(`${(0,M.TL)(t)} is not a number or a rising range`)}function D(t){if(t.replace(/\[[^\]]*\]/g,"0").length>O){return new g.
HR(`a name is longer than ${O} characters`)}return(0,g.bg)(t.match(/\[[^\]]*\]|[^[]+/g)??[],n=>n.startsWith("[")?(0,g.bg)(n.slice(1,-1).split(","),T):n)}function E(t){return typeof t==="string"?1:t.reduce(
(n,{count:e})=>n+e,0)}function b(t){if(typeof t==="string")return[t];return t.flatMap(({first:n,count:e,width:o})=>Array.from({length:e},(s,r)=>String(n+r).padStart(o,"0")))}function p(t){const n=t.findLastIndex(
e=>typeof e!=="string");return t.map(b).reduce((e,o,s)=>s===n?e.flatMap(r=>o.map(i=>r+i)):o.flatMap(r=>e.map(i=>i+r)),[""])}function _(t){if(/[[\]]/.test(t.replace(/\[[^[\]]*\]/g,""))){return new g.HR(
"its brackets are not in pairs, or are nested")}const n=(0,g.bg)(t.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??[],D);if(n instanceof g.HR)return n;const e=n.reduce((o,s)=>o+s.reduce((r,i)=>r*E(i),1),0);return e>
w.b.hosts?K:n.flatMap(p)};const f=(t,n)=>n.split(/\s+/).map(e=>t+e);const R=[...f("NGC_","JOB_ID ARRAY_SIZE GPUS_PER_NODE"),...f("SLURM_","JOB_ID JOBID JOB_USER JOB_PARTITION JOB_NAME JOB_NODELIST NNO\
DES LOG_DIR"),"SLURMD_NODENAME"];const d=[...R,...f("NGC_","ACE ARRAY_INDEX ARRAY_TYPE MASTER_ADDR REPLICA_ID"),...f("SLURM_",`ARRAY_JOB_ID ARRAY_TASK_COUNT ARRAY_TASK_ID ARRAY_TASK_MAX ARRAY_TASK_MIN\
 ARRAY_TASK_STEP CLUSTER_NAME
    CPUS_ON_NODE CPUS_PER_GPU CPUS_PER_TASK DISTRIBUTION GPUS GPUS_ON_NODE GPUS_PER_NODE GPUS_PER_TASK GTIDS
    JOB_ACCOUNT JOB_CPUS_PER_NODE JOB_END_TIME JOB_GPUS JOB_NUM_NODES JOB_QOS JOB_RESERVATION JOB_START_TIME
    LOCALID MEM_PER_CPU MEM_PER_GPU MEM_PER_NODE NODEID NODELIST NPROCS NTASKS NTASKS_PER_GPU NTASKS_PER_NODE
    PROCID RESTART_COUNT STEPID STEP_GPUS STEP_ID STEP_NODELIST STEP_NUM_NODES STEP_NUM_TASKS SUBMIT_DIR
    SUBMIT_HOST TASKS_PER_NODE`)];function m(t,n){const e=Object.entries(t).flatMap(([r,i=""])=>(0,I.n0)(r)&&i.length>=6?i:[]);const o=r=>!/:\/\/[^/\s]*@/.test(r)&&!e.some(i=>r.includes(i));const s=n.
toSorted($.n6).flatMap(r=>{const i=t[r];return i!==void 0&&o(i)?[[r,i]]:[]});return Object.fromEntries(s)}function L(t,n,e){const o=n.find(i=>t.variable(i))??"";const s=_(t.variable(o)??"");if(!(s instanceof
g.HR))return s;const r=s.about(`${o} is not a host list`);if(e)t.fail(r);else t.warn(r);return[]}function Y(t,n,e){const{variables:o}=t.machine;const s=n["cluster-info"];const r=t.variable("SLURM_JOB_\
ID","SLURM_JOBID")?"slurm":t.variable("NGC_ARRAY_SIZE")?"ngc":"local";const i=r==="slurm"?L(t,["SLURM_JOB_NODELIST","SLURM_NODELIST"],n.rendezvous):[];const c=v=>!e.includes(v);const l=m(o,(s==="basic"?
R:d).filter(c));const u=Object.keys(o).filter(v=>!(v in l)&&c(v));return{kind:r,hosts:i,variables:l,otherNames:s==="all"?u.sort($.n6):void 0}}var y=a(8532);var st=a(7975);;class x{machine;diagnostics=[];driverFault;constructor(n){
this.machine=n}variable(...n){return n.map(e=>this.machine.variables[(0,I.Ew)(this.machine,e)]).find(Boolean)}ask(n,...e){return this.machine.probe(n,e,this.machine.variables)}fail(n,e){this.diagnostics.
push((0,h.z3)("bad-environment",n,{hint:e}))}warn(n,e){this.diagnostics.push((0,h.$e)("doubtful-environment",n,{hint:e}))}note(n){this.diagnostics.push((0,h.lm)("doubtful-environment",n))}describeFailure(n,{
status:e,stdout:o,stderr:s}){const r=(0,st.stripVTControlCharacters)(`${s}
${o}`).trim().split("\n",2).join(" ");const i=e===void 0?s:`it ${e===0?"printed":`exited with ${e} and printed`} ${(0,M.TL)(r)}`;return`${n} gave no usable answer: ${i}.`}probeFailed(n,e){this.diagnostics.
push((0,h.$e)("probe-failed",this.describeFailure(n,e)))}driverFailed(n){this.driverFault=n}reportDriver(n,e){const o="Repair the driver. If this machine only builds, give gpu-archs, or set gpu-vendor\
 to none.";this.diagnostics.push(e?(0,h.$e)("probe-failed",n):(0,h.z3)("probe-failed",n,{hint:o}))}};async function ot(t,n,e,o){const[s,r]=[new x(t),new x(t)];const i=n.findToolkit(r,o);const c=async()=>e.
vendors.length===1||await i!==void 0;const[l,u]=await Promise.all([n.findDevices(s,c),i]);return{vendor:n,devices:l,toolkit:u,ofDevices:s,ofToolkit:r}}async function rt(t,n,e,o){const s=await Promise.
all(e.vendors.map(u=>ot(n,u,e,o)));const r=s.find(({devices:u,ofDevices:v})=>e.archs!==void 0||v.driverFault!==void 0||(u?.visible.length??0)>0);const i=r?s.slice(0,s.indexOf(r)+1):s;const c=r?[r]:s;t.
diagnostics.push(...i.flatMap(({ofDevices:u})=>u.diagnostics),...c.flatMap(({ofToolkit:u})=>u.diagnostics));const l=r?.ofDevices.driverFault;if(l!==void 0)t.reportDriver(l,e.archs!==void 0);return{vendor:r?.
vendor,devices:r?.devices,toolkits:new Map(c.flatMap(({vendor:u,toolkit:v})=>v?[[u,v]]:[]))}}var q=a(3708);var U=a(8390);var tt=a(2801);var k=a(9628);var J=a(6495);;const it={toolkit:"no GPU toolkit w\
ith shared libraries was found",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function at({platform:t}){return t==="win32"?"PATH":t==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRAR\
Y_PATH"}function ct(t,n){const{machine:e}=t;return[...J.c.flatMap(o=>o.openMpFolders(t,n.get(o))),...(0,k.ll)(e,"/usr/lib",/^llvm-\d+$/).map(o=>`${o}/lib`)].find(o=>e.files.isFile(`${o}/libomptarget.s\
o`))}function lt(t,n,e,o,s){const r={toolkit:()=>[...o.values()].flatMap(({libraries:i,moreLibraries:c=[]})=>[...c,i]),openmp:()=>[ct(t,o)],torch:()=>[s?.libraries]};for(const i of e.toReversed()){const c=r[i]().
filter(l=>l!==void 0);if(c.length===0){t.warn(`library-path has ${i}, but ${it[i]}.`)}for(const l of c.filter(u=>!(0,k.mY)(t.machine,u))){n.prepend(at(t.machine),l,`library-path: ${i}`)}}}function ut(t,n,e){
const o=(0,U.Mc)(n.get("LD_LIBRARY_PATH"),":");for(const s of(0,U.Mc)(t.variable("LD_LIBRARY_PATH"),":").filter(r=>o.includes(r))){const r=/\/cuda-(\d+\.\d+)\//.exec(`${s}/ ${t.machine.files.realPath(
s)}/`)?.[1];if(/\/stubs\/?$/.test(s)){t.warn(`LD_LIBRARY_PATH has ${s}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,`Remove it with the edit LD_LIBRARY_PATH-=${s}`)}else if(r&&
e?.cudaVersion&&(0,k.Zy)(r,e.cudaVersion)<0){t.warn(`LD_LIBRARY_PATH has ${s}, which is older than torch's CUDA ${e.cudaVersion} and can break "import torch".`,`Remove it with the edit LD_LIBRARY_PATH\
-=${s}`)}}}var dt=a(3507);;const ft=15e3;const ht=29500;const Et=65535;const Rt=4294967280;function mt(t,{hosts:n}){const e=(...i)=>t.variable(...i);const o=e("SLURM_STEP_ID","SLURM_STEPID");const s=o?
Number(o)<Rt:e("SLURM_STEP_NODELIST")!==void 0;const r={RANK:e("SLURM_PROCID"),LOCAL_RANK:e("SLURM_LOCALID"),NODE_RANK:e("SLURM_NODEID")};return{address:L(t,["SLURM_STEP_NODELIST"],true)[0]??n[0],id:e(
"SLURM_JOB_ID","SLURM_JOBID"),size:e("SLURM_NTASKS","SLURM_NPROCS"),ranks:s?r:{}}}function vt(t){const n=Number(t.variable("NGC_ARRAY_SIZE"))*Number(t.variable("NGC_GPUS_PER_NODE"));return{address:t.variable(
"NGC_MASTER_ADDR"),id:t.variable("NGC_JOB_ID"),size:n>0?String(n):void 0,ranks:{NODE_RANK:t.variable("NGC_ARRAY_INDEX")}}}const At=()=>({address:"127.0.0.1",id:void 0,size:void 0,ranks:{}});function St({
id:t},{first:n,last:e}){const o=t?.replace(/\D/g,"").slice(-4);const s=o?ft+Number(o):ht;if(s<n||s>e)return s;const r=e+1+(s-n);return r<=Et?r:Math.max(1,n-1-s%1e3)}function pt(t,n,e,{isForOneProcess:o,
pool:s,gpus:r}){const i={slurm:mt,ngc:vt,local:At}[e.kind](t,e);const c=o?i.ranks:{};const l={MASTER_ADDR:i.address,MASTER_PORT:String(St(i,s)),WORLD_SIZE:i.size,...c};for(const[u,v]of Object.entries(
l)){n.setDetected(u,v,`rendezvous: ${e.kind}`)}if(!n.get("MASTER_ADDR")){t.warn(`rendezvous: this ${e.kind} job does not name its first host, so MASTER_ADDR is not set.`)}if(r>0&&Number(c.LOCAL_RANK)>=
r){t.warn(`rendezvous: LOCAL_RANK is ${c.LOCAL_RANK??""}, but the highest GPU number that this task sees is ${r-1}.`,"If the program takes LOCAL_RANK for its GPU, give srun --gpus-per-node and not --g\
pus-per-task.")}}var Ot=a(395);var z=a(2317);;function _t({vendor:t,devices:n,toolkits:e},o,s){return{archs:(0,z.I2)(o.archs??n?.archs??[]),isRequested:o.archs!==void 0,source:n?.source??"gpu-archs",driver:n?.
driver,toolkit:t&&e.get(t),python:s}}function gt(t,n,{buildCache:e},o){const s=e?.get(`CMAKE_${t.language}_ARCHITECTURES`)??n.get(t.archVariable);return(0,z.E5)(s,r=>t.spellArch(r))??[...o]}function Tt(t,{
vendor:n,devices:e},o,s,{settings:r}){const i=(e?.visible??[]).map(A=>{const{arch:C,obstacle:B}=A;if(B||!C||s.some(S=>n?.runsOn(S,C)))return A;const H=s.length>0?`, but for ${s.join(", ")}`:"";return{
...A,obstacle:`the build is not for its architecture, ${C}${H}`}});const[c,l]=[i.filter(({obstacle:A})=>!A),i.filter(({obstacle:A})=>A)];for(const{id:A,name:C,obstacle:B=""}of l){t.warn(`GPU ${A} (${C}\
) is left out: ${B}.`)}if(o.archs.length===0&&c.length>0){t.warn("The driver does not tell the architecture of the GPUs.","Give gpu-archs.")}const{"min-gpus":u,"gpu-vendor":v}=r;if(c.length<u){const A=v===
"auto"?"":` (gpu-vendor is ${v})`;t.diagnostics.push((0,h.z3)("too-few-gpus",`min-gpus is ${u}, but this job can use ${(0,M.hS)(c.length,"GPU")}${A}.`))}const j=(0,z.I2)(o.archs.map(A=>n?.spellArch(A)??
A));return{vendor:n,gpus:c,leftOut:l,archs:j,builtArchs:s,source:n&&o.source,driver:o.driver}};function nt(t,n,e){for(const o of e){const s=(0,q.HU)(o,t.get(o.name),(0,N.wG)(n).delimiter);if(s!==void 0)
t.set(o.name,s,U.q0,void 0)}}function Dt(t,{edits:n,settings:e}){const o=new U.iC(t,t.variables,e.preserve);nt(o,t,n);const s=J.c.flatMap(({deviceVariables:i})=>i).map(i=>[i,o.get(i)]);const r=n.filter(
({name:i,operator:c})=>c===""&&J.c.some(({rootVariables:l})=>l.includes(i))).map(({name:i})=>[(0,I.Ew)(t,i),[o.get(i)].find(c=>c&&t.files.isFolder(c))]);return{...t,variables:{...t.variables,...Object.
fromEntries([...s,...r])}}}function bt(t,n,{options:e},o){for(const{option:s,value:r}of e){const i=s.path==="flydsl.compile.arch"?(0,tt.rI)(r,o):r;const c=`options: ${s.path}`;if(i instanceof g.HR){t.
fail(i.about(c),"Name it, or give gpu-archs.")}else{n.set(s.variable,i,c,(0,I.n0)(s.variable)?void 0:i)}}}function Pt(t){return t.filter(({name:n,value:e})=>Buffer.byteLength(`${n}=${e}`)>q.EH).map(({
name:n,source:e})=>{const o=e===U.q0?"variables: a value":n;return(0,h.z3)("bad-usage",`${o} would be larger than 128 KiB, and no later program could start.`)})}function It({machine:t,diagnostics:n},e,o){
if(o instanceof g.HR){n.push((0,h.z3)("write-failed",o.about("The temporary folder cannot be written")));return}for(const[s,r]of Object.entries({CMAKE_RIG_CACHE:y.Sk,CMAKE_RIG_GPUS:y.$7})){const i=(0,
N.wG)(t).join(o,r);if(!e.isEdited(s))e.set(s,i,"cmake-rig",i)}}async function Mt(t,n,e){const o={...t,variables:(0,U.hS)(t)};const s=(0,Ot.i)(o,n);if(Array.isArray(s))return{environment:void 0,diagnostics:s};
const{settings:r,config:i,edits:c}=s;const l=new x(o);const u=new dt.V(l,s.python,J.c.flatMap(({pythonPackages:P})=>P));const[v,j]=await Promise.all([rt(l,Dt(o,s),s,u),u.torch()]);const{vendor:A,devices:C,
toolkits:B}=v;const H=Y(l,r,c.map(({name:P})=>P));const S=new U.iC(o,t.variables,r.preserve);for(const[P,Q]of B)P.exportToolkit(l,S,Q);const W=_t(v,s,u);const Bt=await A?.exportArchs(l,S,W)??[];const wt=(0,
$.Am)([...s.runsPython&&j?["torch"]:[],...r["library-path"]]);lt(l,S,wt,B,j);if(r.rendezvous||["MASTER_ADDR","MASTER_PORT"].some(P=>S.outdated().includes(P))){const P=s.command!==void 0;pt(l,S,H,{isForOneProcess:P,
pool:i.ports,gpus:C?.visible.length??0})}bt(l,S,s,W.archs);nt(S,o,c);const Z=Tt(l,v,W,A?gt(A,S,s,Bt):[],s);ut(l,S,j);if(s.options.some(({option:P})=>P.path.startsWith("flydsl."))){(0,tt.Rh)(l,S)}const{
diagnostics:F}=l;F.push(...Pt(S.list()));if(!F.some(h.bJ)){const P=C?.visible.map(({id:Gt})=>Gt)??[];const Q={[y.Sk]:(0,y.JJ)(Z,S,i),[y.$7]:(0,y.sS)(Z,P)};It(l,S,e(Q))}const yt=F.some(h.bJ)?[]:S.list();
return{environment:{target:Z,toolkits:B,cluster:H,exports:yt,outdated:S.outdated()},diagnostics:F}}var Nt=a(2915);var et=a(8850);var Lt=a(1650);var V=a(8655);;function Ct(t){const n=(0,V.DW)();(0,V.hV)(
n,t);return n}async function $t(t,n={}){const e={};const o=c=>e.folder=(0,Lt.z3)(()=>(n.isForShell?V.zd:Ct)(c));const{environment:s,diagnostics:r}=await Mt({...(0,N.g8)(t.cwd),variables:n.variables??process.
env},{...t,...n},o);const{folder:i}=e;if(!s||typeof i!=="string"||r.some(h.bJ)){return{report:(0,et.EI)({diagnostics:r,notes:["Nothing was exported."]}),found:s}}return{report:(0,et.EI)({diagnostics:r,
listings:(0,Nt.FJ)(s)}),found:s,ready:{environment:s,folder:i}}}function Ut({exports:t,outdated:n},e=process.env){const o=new Set([...n,...t.map(({name:r})=>r)].map(r=>(0,I.Ew)(process,r)));const s=Object.
entries(e).filter(([r])=>!o.has((0,I.Ew)(process,r)));return Object.fromEntries([...s,...t.map(({name:r,value:i})=>[r,i])])}}),8532:(function(X,G,a){a.d(G,{$7:function(){return w},JJ:function(){return T},
Sk:function(){return N},Y6:function(){return M},sS:function(){return D},tD:function(){return K}});var h=a(4923);var I=a(351);var $=a(2317);var g=a(6495);const N="cache.cmake";const w="gpus.json";const M="\
CMAKE_RIG_VARIABLES";function K({vendor:E,builtArchs:b},p){const _=[E?.name??"none",...b.flatMap(f=>[(0,$.GW)(f),f.replace(/-(?:real|virtual)$/,"")])];return new Map(_.flatMap(f=>[...p["cmake-variable\
s"].get(f)??[]]))}function O(E,b,p){const _=E.vendor?.switches(p)??[];return g.c.flatMap(f=>{const R=(0,I.ry)(b.get(f.archVariable)??"",/[; ]/).join(";");const d=R?[`CMAKE_${f.language}_ARCHITECTURES`,
...f.moreArchEntries]:[];return[...f.switches(p).map(m=>[m,_.includes(m)?"ON":"OFF"]),...d.map(m=>[m,R])]})}function T(E,b,p){const _=K(E,p);const f=[...new Map([...O(E,b,p),..._])].map(([R,d])=>{const m=/^(?:on|off|true|false)$/i.
test(d)?"BOOL":"STRING";return`set(${R} ${(0,h.ce)(d)} CACHE ${m} "Set by cmake-rig" FORCE)
`});return`foreach(rig_name \${${M}})
  unset(\${rig_name} CACHE)
endforeach()
${f.join("")}set(${M} "${[..._.keys()].join(";")}" CACHE INTERNAL "Set by cmake-rig")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON CACHE BOOL "Lets a moved build find its shared libraries")
`}function D({gpus:E},b){const p=[{gpus:E.map(({id:_})=>({id:String(b.indexOf(_)),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},local:p},void 0,2)}
`}}),2915:(function(X,G,a){a.d(G,{FJ:function(){return M},NE:function(){return w}});var h=a(8390);var I=a(5324);var $=a(968);var g=a(8376);function N({exports:O}){return O.filter(({name:T,source:D})=>T!==
h.TP&&D!==h.q0)}function w(O){const{target:T,toolkits:D,cluster:E}=O;const{vendor:b,gpus:p,source:_,driver:f}=T;const R=N(O).map(d=>[d.name,{value:d.shown,source:d.source}]);return{gpu:{vendor:b?.name??
"none",count:p.length,archs:T.archs.join(";"),driver:f,devices:p.map(({name:d,arch:m,uuid:L,memoryMiB:Y})=>({name:d,arch:m,uuid:L,memoryMiB:Y})),leftOut:T.leftOut.map(({name:d,uuid:m,obstacle:L})=>({name:d,
uuid:m,reason:L})),source:_},...Object.fromEntries([...D].map(([{toolkitName:d},m])=>[d.toLowerCase(),m])),cluster:E,variables:Object.fromEntries(R)}}function M(O){const{target:T,toolkits:D,cluster:E}=O;
const b=[...(0,$.Tr)(T.gpus.map(({name:R})=>R))].map(([R,d])=>`${d} \xD7 ${R}`);const p=E.hosts.length>0?`, ${(0,I.hS)(E.hosts.length,"host")}: ${(0,I.KE)(E.hosts,4)}`:"";const _=O.exports.filter(({source:R})=>R===
h.q0).length;const f=[["GPUs",b.join(", ")||"none",T.source??""],...[...D].map(([{toolkitName:R},{version:d,root:m,source:L}])=>[R,`${d??"unknown version"} in ${m}`,L]),["Cluster",E.kind+p,""],...N(O).
map(({name:R,shown:d,source:m})=>[R,d??"(not shown)",m]),..._>0?[[(0,I.hS)(_,"more variable"),"(not shown)",h.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:f}]}function K({
exports:O,outdated:T}){return[...T.map(D=>`unset ${shellQuote(D)}
`),...O.map(({name:D,value:E})=>`export ${D}=${shellQuote(E)}
`)].join("")}})};;

"use strict";exports.id=700;exports.ids=[700];exports.modules={9700:(function(Y,j,a){a.d(j,{z:function(){return $n},j:function(){return yn}});var R=a(2869);var f=a(8390);var y=a(968);var O=a(3342);var U=a(6906);var N=a(
6092);var $=a(578);var b=a(5324);;const D=new O.HR(`it names more than the limit of ${$.b.hosts} hosts`);const v=1024;function M(n){const[,t,s=t]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(n)??[];const r=Number(
s)-Number(t)+1;return t&&r>0?{first:Number(t),count:r,width:t.length}:new O.HR(`${(0,b.TL)(n)} is not a number or a rising range`)}function E(n){if(n.replace(/\[[^\]]*\]/g,"0").length>v){return new O.
HR(`a name is longer than ${v} characters`)}return(0,O.bg)(n.match(/\[[^\]]*\]|[^[]+/g)??[],t=>t.startsWith("[")?(0,O.bg)(t.slice(1,-1).split(","),M):t)}function T(n){return typeof n==="string"?1:n.reduce(
(t,{count:s})=>t+s,0)}function S(n){if(typeof n==="string")return[n];return n.flatMap(({first:t,count:s,width:r})=>Array.from({length:s},(e,o)=>String(t+o).padStart(r,"0")))}function g(n){const t=n.findLastIndex(
s=>typeof s!=="string");return n.map(S).reduce((s,r,e)=>e===t?s.flatMap(o=>r.map(i=>o+i)):r.flatMap(o=>s.map(i=>i+o)),[""])}function _(n){if(/[[\]]/.test(n.replace(/\[[^[\]]*\]/g,""))){return new O.HR(
"its brackets are not in pairs, or are nested")}const t=(0,O.bg)(n.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??[],E);if(t instanceof O.HR)return t;const s=t.reduce((r,e)=>r+e.reduce((o,i)=>o*T(i),1),0);return s>
$.b.hosts?D:t.flatMap(g)};const c=(n,t)=>t.split(/\s+/).map(s=>n+s);const l=[...c("NGC_","JOB_ID ARRAY_SIZE GPUS_PER_NODE"),...c("SLURM_","JOB_ID JOBID JOB_USER JOB_PARTITION JOB_NAME JOB_NODELIST NNO\
DES LOG_DIR"),"SLURMD_NODENAME"];const m=[...l,...c("NGC_","ACE ARRAY_INDEX ARRAY_TYPE MASTER_ADDR REPLICA_ID"),...c("SLURM_",`ARRAY_JOB_ID ARRAY_TASK_COUNT ARRAY_TASK_ID ARRAY_TASK_MAX ARRAY_TASK_MIN\
 ARRAY_TASK_STEP CLUSTER_NAME
    CPUS_ON_NODE CPUS_PER_GPU CPUS_PER_TASK DISTRIBUTION GPUS GPUS_ON_NODE GPUS_PER_NODE GPUS_PER_TASK GTIDS
    JOB_ACCOUNT JOB_CPUS_PER_NODE JOB_END_TIME JOB_GPUS JOB_NUM_NODES JOB_QOS JOB_RESERVATION JOB_START_TIME
    LOCALID MEM_PER_CPU MEM_PER_GPU MEM_PER_NODE NODEID NODELIST NPROCS NTASKS NTASKS_PER_GPU NTASKS_PER_NODE
    PROCID RESTART_COUNT STEPID STEP_GPUS STEP_ID STEP_NODELIST STEP_NUM_NODES STEP_NUM_TASKS SUBMIT_DIR
    SUBMIT_HOST TASKS_PER_NODE`)];function I(n,t){const s=Object.entries(n).flatMap(([o,i=""])=>(0,N.n0)(o)&&i.length>=6?i:[]);const r=o=>!/:\/\/[^/\s]*@/.test(o)&&!s.some(i=>o.includes(i));const e=t.
toSorted(y.n6).flatMap(o=>{const i=n[o];return i!==void 0&&r(i)?[[o,i]]:[]});return Object.fromEntries(e)}function C(n,t,s){const r=t.find(i=>n.variable(i))??"";const e=_(n.variable(r)??"");if(!(e instanceof
O.HR))return e;const o=e.about(`${r} is not a host list`);if(s)n.fail(o);else n.warn(o);return[]}function J(n,t,s){const{variables:r}=n.machine;const e=t["cluster-info"];const o=n.variable("SLURM_JOB_\
ID","SLURM_JOBID")?"slurm":n.variable("NGC_ARRAY_SIZE")?"ngc":"local";const i=o==="slurm"?C(n,["SLURM_JOB_NODELIST","SLURM_NODELIST"],t.rendezvous):[];const u=A=>!s.includes(A);const d=I(r,(e==="basic"?
l:m).filter(u));const h=Object.keys(r).filter(A=>!(A in d)&&u(A));return{kind:o,hosts:i,variables:d,otherNames:e==="all"?h.sort(y.n6):void 0}}var B=a(8532);var k=a(7975);;class G{machine;diagnostics=[];driverFault;constructor(t){
this.machine=t}variable(...t){return t.map(s=>this.machine.variables[(0,f.Ew)(this.machine,s)]).find(Boolean)}ask(t,...s){return this.machine.probe(t,s,this.machine.variables)}fail(t,s){this.diagnostics.
push((0,R.z3)("bad-environment",t,{hint:s}))}warn(t,s){this.diagnostics.push((0,R.$e)("doubtful-environment",t,{hint:s}))}note(t){this.diagnostics.push((0,R.lm)("doubtful-environment",t))}describeFailure(t,{
status:s,stdout:r,stderr:e}){const o=(0,k.stripVTControlCharacters)(`${e}
${r}`).trim().split("\n",2).join(" ");const i=s===void 0?e:`it ${s===0?"printed":`exited with ${s} and printed`} ${(0,b.TL)(o)}`;return`${t} gave no usable answer: ${i}.`}probeFailed(t,s){this.diagnostics.
push((0,R.$e)("probe-failed",this.describeFailure(t,s)))}driverFailed(t){this.driverFault=t}reportDriver(t,s){const r="Repair the driver. If this machine only builds, give gpu-archs, or set gpu-vendor\
 to none.";this.diagnostics.push(s?(0,R.$e)("probe-failed",t):(0,R.z3)("probe-failed",t,{hint:r}))}};async function rn(n,t,s,r){const[e,o]=[new G(n),new G(n)];const i=t.findToolkit(o,r);const u=async()=>s.
vendors.length===1||await i!==void 0;const[d,h]=await Promise.all([t.findDevices(e,u),i]);return{vendor:t,devices:d,toolkit:h,ofDevices:e,ofToolkit:o}}async function on(n,t,s,r){const e=await Promise.
all(s.vendors.map(h=>rn(t,h,s,r)));const o=e.find(({devices:h,ofDevices:A})=>s.archs!==void 0||A.driverFault!==void 0||(h?.visible.length??0)>0);const i=o?e.slice(0,e.indexOf(o)+1):e;const u=o?[o]:e;n.
diagnostics.push(...i.flatMap(({ofDevices:h})=>h.diagnostics),...u.flatMap(({ofToolkit:h})=>h.diagnostics));const d=o?.ofDevices.driverFault;if(d!==void 0)n.reportDriver(d,s.archs!==void 0);return{vendor:o?.
vendor,devices:o?.devices,toolkits:new Map(u.flatMap(({vendor:h,toolkit:A})=>A?[[h,A]]:[]))}}var nn=a(3708);var tn=a(2801);var z=a(9628);var H=a(6495);;const an={toolkit:"no GPU toolkit with shared li\
braries was found",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function cn({platform:n}){return n==="win32"?"PATH":n==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH"}function un(n,t){
const{machine:s}=n;return[...H.c.flatMap(r=>r.openMpFolders(n,t.get(r))),...(0,z.ll)(s,"/usr/lib",/^llvm-\d+$/).map(r=>`${r}/lib`)].find(r=>s.files.isFile(`${r}/libomptarget.so`))}function ln(n,t,s,r,e){
const o={toolkit:()=>[...r.values()].flatMap(({libraries:i,moreLibraries:u=[]})=>[...u,i]),openmp:()=>[un(n,r)],torch:()=>[e?.libraries]};for(const i of s.toReversed()){const u=o[i]().filter(d=>d!==void 0);
if(u.length===0){n.warn(`library-path has ${i}, but ${an[i]}.`)}for(const d of u.filter(h=>!(0,z.mY)(n.machine,h))){t.prepend(cn(n.machine),d,`library-path: ${i}`)}}}function dn(n,t,s){const r=(0,f.Mc)(
t.get("LD_LIBRARY_PATH"),":");for(const e of(0,f.Mc)(n.variable("LD_LIBRARY_PATH"),":").filter(o=>r.includes(o))){const o=/\/cuda-(\d+\.\d+)\//.exec(`${e}/ ${n.machine.files.realPath(e)}/`)?.[1];if(/\/stubs\/?$/.
test(e)){n.warn(`LD_LIBRARY_PATH has ${e}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,`Remove it with the edit LD_LIBRARY_PATH-=${e}`)}else if(o&&s?.cudaVersion&&(0,z.
Zy)(o,s.cudaVersion)<0){n.warn(`LD_LIBRARY_PATH has ${e}, which is older than torch's CUDA ${s.cudaVersion} and can break "import torch".`,`Remove it with the edit LD_LIBRARY_PATH-=${e}`)}}}var fn=a(3507);
;const hn=15e3;const En=29500;const mn=65535;const Rn=4294967280;function _n(n,{hosts:t}){const s=(...i)=>n.variable(...i);const r=s("SLURM_STEP_ID","SLURM_STEPID");const e=r?Number(r)<Rn:s("SLURM_STE\
P_NODELIST")!==void 0;const o={RANK:s("SLURM_PROCID"),LOCAL_RANK:s("SLURM_LOCALID"),NODE_RANK:s("SLURM_NODEID")};return{address:C(n,["SLURM_STEP_NODELIST"],true)[0]??t[0],id:s("SLURM_JOB_ID","SLURM_JO\
BID"),size:s("SLURM_NTASKS","SLURM_NPROCS"),ranks:e?o:{}}}function On(n){const t=Number(n.variable("NGC_ARRAY_SIZE"))*Number(n.variable("NGC_GPUS_PER_NODE"));return{address:n.variable("NGC_MASTER_ADDR"),
id:n.variable("NGC_JOB_ID"),size:t>0?String(t):void 0,ranks:{NODE_RANK:n.variable("NGC_ARRAY_INDEX")}}}const vn=()=>({address:"127.0.0.1",id:void 0,size:void 0,ranks:{}});function Sn({id:n},{first:t,last:s}){
const r=n?.replace(/\D/g,"").slice(-4);const e=r?hn+Number(r):En;if(e<t||e>s)return e;const o=s+1+(e-t);return o<=mn?o:Math.max(1,t-1-e%1e3)}function An(n,t,s,{isForOneProcess:r,pool:e,gpus:o}){const i={
slurm:_n,ngc:On,local:vn}[s.kind](n,s);const u=r?i.ranks:{};const d={MASTER_ADDR:i.address,MASTER_PORT:String(Sn(i,e)),WORLD_SIZE:i.size,...u};for(const[h,A]of Object.entries(d)){t.setDetected(h,A,`re\
ndezvous: ${s.kind}`)}if(!t.get("MASTER_ADDR")){n.warn(`rendezvous: this ${s.kind} job does not name its first host, so MASTER_ADDR is not set.`)}if(o>0&&Number(u.LOCAL_RANK)>=o){n.warn(`rendezvous: L\
OCAL_RANK is ${u.LOCAL_RANK??""}, but the highest GPU number that this task sees is ${o-1}.`,"If the program takes LOCAL_RANK for its GPU, give srun --gpus-per-node and not --gpus-per-task.")}}var pn=a(
3336);var V=a(2317);;function Dn({vendor:n,devices:t,toolkits:s},r,e){return{archs:(0,V.I2)(r.archs??t?.archs??[]),isRequested:r.archs!==void 0,source:t?.source??"gpu-archs",driver:t?.driver,toolkit:n&&
s.get(n),python:e}}function gn(n,t,{buildCache:s},r){const e=s?.get(`CMAKE_${n.language}_ARCHITECTURES`)??t.get(n.archVariable);return(0,V.E5)(e,o=>n.spellArch(o))??[...r]}function Pn(n,{vendor:t,devices:s},r,e,{
settings:o}){const i=(s?.visible??[]).map(p=>{const{arch:K,obstacle:w}=p;if(w||!K||e.some(P=>t?.runsOn(P,K)))return p;const x=e.length>0?`, but for ${e.join(", ")}`:"";return{...p,obstacle:`the build \
is not for its architecture, ${K}${x}`}});const[u,d]=[i.filter(({obstacle:p})=>!p),i.filter(({obstacle:p})=>p)];for(const{id:p,name:K,obstacle:w=""}of d){n.warn(`GPU ${p} (${K}) is left out: ${w}.`)}if(r.
archs.length===0&&u.length>0){n.warn("The driver does not tell the architecture of the GPUs.","Give gpu-archs.")}const{"min-gpus":h,"gpu-vendor":A}=o;if(u.length<h){const p=A==="auto"?"":` (gpu-vendor\
 is ${A})`;n.diagnostics.push((0,R.z3)("too-few-gpus",`min-gpus is ${h}, but this job can use ${(0,b.hS)(u.length,"GPU")}${p}.`))}const F=(0,V.I2)(r.archs.map(p=>t?.spellArch(p)??p));return{vendor:t,gpus:u,
leftOut:d,archs:F,builtArchs:e,source:t&&r.source,driver:r.driver}};function en(n,t,s){for(const r of s){const e=(0,nn.HU)(r,n.get(r.name),(0,U.wG)(t).delimiter);if(e!==void 0)n.set(r.name,e,f.q0,void 0)}}
function Tn(n,{edits:t,settings:s}){const r=new f.iC(n,n.variables,s.preserve);en(r,n,t);const e=H.c.flatMap(({deviceVariables:i})=>i).map(i=>[i,r.get(i)]);const o=t.filter(({name:i,operator:u})=>u===
""&&H.c.some(({rootVariables:d})=>d.includes(i))).map(({name:i})=>[(0,f.Ew)(n,i),[r.get(i)].find(u=>u&&n.files.isFolder(u))]);return{...n,variables:{...n.variables,...Object.fromEntries([...e,...o])}}}
function Mn(n,t,{options:s},r){for(const{option:e,value:o}of s){const i=e.path==="flydsl.compile.arch"?(0,tn.rI)(o,r):o;const u=`options: ${e.path}`;if(i instanceof O.HR){n.fail(i.about(u),"Name it, o\
r give gpu-archs.")}else{t.set(e.variable,i,u,(0,N.n0)(e.variable)?void 0:i)}}}function In(n){return n.filter(({name:t,value:s})=>Buffer.byteLength(`${t}=${s}`)>nn.EH).map(({name:t,source:s})=>{const r=s===
f.q0?"variables: a value":t;return(0,R.z3)("bad-usage",`${r} would be larger than 128 KiB, and no later program could start.`)})}function Ln({machine:n,diagnostics:t},s,r){if(r instanceof O.HR){t.push(
(0,R.z3)("write-failed",r.about("The temporary folder cannot be written")));return}for(const[e,o]of Object.entries({CMAKE_RIG_CACHE:B.Sk,CMAKE_RIG_GPUS:B.$7})){const i=(0,U.wG)(n).join(r,o);if(!s.isEdited(
e))s.set(e,i,"cmake-rig",i)}}async function Nn(n,t,s){const r={...n,variables:(0,f.hS)(n)};const e=(0,pn.i)(r,t);if(Array.isArray(e))return{environment:void 0,diagnostics:e};const{settings:o,config:i,
edits:u}=e;const d=new G(r);const h=new fn.V(d,e.python,H.c.flatMap(({pythonPackages:L})=>L));const[A,F]=await Promise.all([on(d,Tn(r,e),e,h),h.torch()]);const{vendor:p,devices:K,toolkits:w}=A;const x=J(
d,o,u.map(({name:L})=>L));const P=new f.iC(r,n.variables,o.preserve);for(const[L,q]of w)L.exportToolkit(d,P,q);const X=Dn(A,e,h);const Bn=await p?.exportArchs(d,P,X)??[];const Kn=(0,y.Am)([...e.runsPython&&
F?["torch"]:[],...o["library-path"]]);ln(d,P,Kn,w,F);if(o.rendezvous||["MASTER_ADDR","MASTER_PORT"].some(L=>P.outdated().includes(L))){const L=e.command!==void 0;An(d,P,x,{isForOneProcess:L,pool:i.ports,
gpus:K?.visible.length??0})}Mn(d,P,e,X.archs);en(P,r,u);const Q=Pn(d,A,X,p?gn(p,P,e,Bn):[],e);dn(d,P,F);if(e.options.some(({option:L})=>L.path.startsWith("flydsl."))){(0,tn.Rh)(d,P)}const{diagnostics:W}=d;
W.push(...In(P.list()));if(!W.some(R.bJ)){const L=K?.visible.map(({id:wn})=>wn)??[];const q={[B.Sk]:(0,B.JJ)(Q,P,i),[B.$7]:(0,B.sS)(Q,L)};Ln(d,P,s(q))}const jn=W.some(R.bJ)?[]:P.list();return{environment:{
target:Q,toolkits:w,cluster:x,exports:jn,outdated:P.outdated()},diagnostics:W}}var bn=a(2915);var sn=a(8850);var Cn=a(1650);var Z=a(8655);;function Un(n){const t=(0,Z.DW)();(0,Z.hV)(t,n);return t}async function $n(n,t={}){
const s={};const r=u=>s.folder=(0,Cn.z3)(()=>(t.isForShell?Z.zd:Un)(u));const{environment:e,diagnostics:o}=await Nn((0,U.g8)(n.cwd),{...n,...t},r);const{folder:i}=s;if(!e||typeof i!=="string"||o.some(
R.bJ)){return{report:(0,sn.EI)({diagnostics:o,notes:["Nothing was exported."]}),found:e}}return{report:(0,sn.EI)({diagnostics:o,listings:(0,bn.FJ)(e)}),found:e,ready:{environment:e,folder:i}}}function yn({
exports:n,outdated:t}){const s=new Set([...t,...n.map(({name:e})=>e)].map(e=>(0,f.Ew)(process,e)));const r=Object.entries(process.env).filter(([e])=>!s.has((0,f.Ew)(process,e)));return Object.fromEntries(
[...r,...n.map(({name:e,value:o})=>[e,o])])}}),8532:(function(Y,j,a){a.d(j,{$7:function(){return N},JJ:function(){return v},Sk:function(){return U},Y6:function(){return $},sS:function(){return M},tD:function(){
return b}});var R=a(4923);var f=a(351);var y=a(2317);var O=a(6495);const U="cache.cmake";const N="gpus.json";const $="CMAKE_RIG_VARIABLES";function b({vendor:E,builtArchs:T},S){const g=[E?.name??"none",
...T.flatMap(_=>[(0,y.GW)(_),_.replace(/-(?:real|virtual)$/,"")])];return new Map(g.flatMap(_=>[...S["cmake-variables"].get(_)??[]]))}function D(E,T,S){const g=E.vendor?.switches(S)??[];return O.c.flatMap(
_=>{const c=(0,f.ry)(T.get(_.archVariable)??"",/[; ]/).join(";");const l=c?[`CMAKE_${_.language}_ARCHITECTURES`,..._.moreArchEntries]:[];return[..._.switches(S).map(m=>[m,g.includes(m)?"ON":"OFF"]),...l.
map(m=>[m,c])]})}function v(E,T,S){const g=b(E,S);const _=[...new Map([...D(E,T,S),...g])].map(([c,l])=>{const m=/^(?:on|off|true|false)$/i.test(l)?"BOOL":"STRING";return`set(${c} ${(0,R.ce)(l)} CACHE\
 ${m} "Set by cmake-rig" FORCE)
`});return`foreach(rig_name \${${$}})
  unset(\${rig_name} CACHE)
endforeach()
${_.join("")}set(${$} "${[...g.keys()].join(";")}" CACHE INTERNAL "Set by cmake-rig")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON CACHE BOOL "Lets a moved build find its shared libraries")
`}function M({gpus:E},T){const S=[{gpus:E.map(({id:g})=>({id:String(T.indexOf(g)),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},local:S},void 0,2)}
`}}),2915:(function(Y,j,a){a.d(j,{A2:function(){return b},FJ:function(){return $},NE:function(){return N}});var R=a(8390);var f=a(5324);var y=a(968);var O=a(8376);function U({exports:D}){return D.filter(
({name:v,source:M})=>v!==R.TP&&M!==R.q0)}function N(D){const{target:v,toolkits:M,cluster:E}=D;const{vendor:T,gpus:S,source:g,driver:_}=v;const c=U(D).map(l=>[l.name,{value:l.shown,source:l.source}]);return{
gpu:{vendor:T?.name??"none",count:S.length,archs:v.archs.join(";"),driver:_,devices:S.map(({name:l,arch:m,uuid:I,memoryMiB:C})=>({name:l,arch:m,uuid:I,memoryMiB:C})),leftOut:v.leftOut.map(({name:l,uuid:m,
obstacle:I})=>({name:l,uuid:m,reason:I})),source:g},...Object.fromEntries([...M].map(([{toolkitName:l},m])=>[l.toLowerCase(),m])),cluster:E,variables:Object.fromEntries(c)}}function $(D){const{target:v,
toolkits:M,cluster:E}=D;const T=[...(0,y.Tr)(v.gpus.map(({name:c})=>c))].map(([c,l])=>`${l} \xD7 ${c}`);const S=E.hosts.length>0?`, ${(0,f.hS)(E.hosts.length,"host")}: ${(0,f.KE)(E.hosts,4)}`:"";const g=D.
exports.filter(({source:c})=>c===R.q0).length;const _=[["GPUs",T.join(", ")||"none",v.source??""],...[...M].map(([{toolkitName:c},{version:l,root:m,source:I}])=>[c,`${l??"unknown version"} in ${m}`,I]),
["Cluster",E.kind+S,""],...U(D).map(({name:c,shown:l,source:m})=>[c,l??"(not shown)",m]),...g>0?[[(0,f.hS)(g,"more variable"),"(not shown)",R.q0]]:[]];return[{title:"Environment",columns:["What","Valu\
e","From"],rows:_}]}function b({exports:D,outdated:v}){return[...v.map(M=>`unset ${(0,O.ZL)(M)}
`),...D.map(({name:M,value:E})=>`export ${M}=${(0,O.ZL)(E)}
`)].join("")}}),8655:(function(Y,j,a){a.d(j,{DW:function(){return v},QD:function(){return g},W:function(){return _},hV:function(){return E},nM:function(){return S},v$:function(){return T},zd:function(){
return M}});var R=a(3024);var f=a.n(R);var y=a(8161);var O=a.n(y);var U=a(6760);var N=a.n(U);var $=a(3589);var b=a(1650);function D(){return[process.env.RUNNER_TEMP].find(c=>c&&f().existsSync(c))??O().
tmpdir()}function v(){return f().mkdtempSync(N().join(D(),"cmake-rig-"))}function M(c){const l=process.getuid?.();const m=(0,$.o)(JSON.stringify([l,c]),16);const I=N().join(D(),`cmake-rig-${m}`);const C=v();
E(C,c);(0,b.CD)(()=>{f().renameSync(C,I)});const J=f().lstatSync(I,{throwIfNoEntry:false});const B=J?.isDirectory()&&(l===void 0||J.uid===l);if(!B||Object.entries(c).some(([k,G])=>b.aq.read(N().join(I,
k))!==G)){return C}T(C);return I}function E(c,l,m=420){f().mkdirSync(c,{recursive:true});for(const[I,C]of Object.entries(l)){f().writeFileSync(N().join(c,I),C,{mode:m})}}function T(c){f().rmSync(c,{recursive:true,
force:true})}function S(c){(0,b.CD)(()=>{f().unlinkSync(c)})}function g(c,l){f().mkdirSync(c,{recursive:true});return f().mkdtempSync(N().join(c,l))}function _(c,l){f().renameSync(c,l)}})};;

"use strict";exports.id=700;exports.ids=[700];exports.modules={9700:(function(Y,j,a){a.d(j,{z:function(){return $n},j:function(){return yn}});var _=a(2869);var f=a(6092);var y=a(968);var O=a(3342);var C=a(6906);var N=a(
578);var b=a(5324);;const U=new O.HR(`it names more than the limit of ${N.b.hosts} hosts`);const v=1024;function D(n){const[,t,s=t]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(n)??[];const r=Number(s)-Number(
t)+1;return t&&r>0?{first:Number(t),count:r,width:t.length}:new O.HR(`${(0,b.TL)(n)} is not a number or a rising range`)}function M(n){if(n.replace(/\[[^\]]*\]/g,"0").length>v){return new O.HR(`a name\
 is longer than ${v} characters`)}return(0,O.bg)(n.match(/\[[^\]]*\]|[^[]+/g)??[],t=>t.startsWith("[")?(0,O.bg)(t.slice(1,-1).split(","),D):t)}function E(n){return typeof n==="string"?1:n.reduce((t,{count:s})=>t+
s,0)}function T(n){if(typeof n==="string")return[n];return n.flatMap(({first:t,count:s,width:r})=>Array.from({length:s},(e,o)=>String(t+o).padStart(r,"0")))}function S(n){const t=n.findLastIndex(s=>typeof s!==
"string");return n.map(T).reduce((s,r,e)=>e===t?s.flatMap(o=>r.map(i=>o+i)):r.flatMap(o=>s.map(i=>i+o)),[""])}function g(n){if(/[[\]]/.test(n.replace(/\[[^[\]]*\]/g,""))){return new O.HR("its brackets\
 are not in pairs, or are nested")}const t=(0,O.bg)(n.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??[],M);if(t instanceof O.HR)return t;const s=t.reduce((r,e)=>r+e.reduce((o,i)=>o*E(i),1),0);return s>N.b.hosts?
U:t.flatMap(S)};const m=(n,t)=>t.split(/\s+/).map(s=>n+s);const c=[...m("NGC_","JOB_ID ARRAY_SIZE GPUS_PER_NODE"),...m("SLURM_","JOB_ID JOBID JOB_USER JOB_PARTITION JOB_NAME JOB_NODELIST NNODES LOG_DI\
R"),"SLURMD_NODENAME"];const l=[...c,...m("NGC_","ACE ARRAY_INDEX ARRAY_TYPE MASTER_ADDR REPLICA_ID"),...m("SLURM_",`ARRAY_JOB_ID ARRAY_TASK_COUNT ARRAY_TASK_ID ARRAY_TASK_MAX ARRAY_TASK_MIN ARRAY_TAS\
K_STEP CLUSTER_NAME
    CPUS_ON_NODE CPUS_PER_GPU CPUS_PER_TASK DISTRIBUTION GPUS GPUS_ON_NODE GPUS_PER_NODE GPUS_PER_TASK GTIDS
    JOB_ACCOUNT JOB_CPUS_PER_NODE JOB_END_TIME JOB_GPUS JOB_NUM_NODES JOB_QOS JOB_RESERVATION JOB_START_TIME
    LOCALID MEM_PER_CPU MEM_PER_GPU MEM_PER_NODE NODEID NODELIST NPROCS NTASKS NTASKS_PER_GPU NTASKS_PER_NODE
    PROCID RESTART_COUNT STEPID STEP_GPUS STEP_ID STEP_NODELIST STEP_NUM_NODES STEP_NUM_TASKS SUBMIT_DIR
    SUBMIT_HOST TASKS_PER_NODE`)];function R(n,t){const s=Object.entries(n).flatMap(([o,i=""])=>(0,f.n0)(o)&&i.length>=6?i:[]);const r=o=>!/:\/\/[^/\s]*@/.test(o)&&!s.some(i=>o.includes(i));const e=t.
toSorted(y.n6).flatMap(o=>{const i=n[o];return i!==void 0&&r(i)?[[o,i]]:[]});return Object.fromEntries(e)}function I(n,t,s){const r=t.find(i=>n.variable(i))??"";const e=g(n.variable(r)??"");if(!(e instanceof
O.HR))return e;const o=e.about(`${r} is not a host list`);if(s)n.fail(o);else n.warn(o);return[]}function $(n,t,s){const{variables:r}=n.machine;const e=t["cluster-info"];const o=n.variable("SLURM_JOB_\
ID","SLURM_JOBID")?"slurm":n.variable("NGC_ARRAY_SIZE")?"ngc":"local";const i=o==="slurm"?I(n,["SLURM_JOB_NODELIST","SLURM_NODELIST"],t.rendezvous):[];const u=A=>!s.includes(A);const d=R(r,(e==="basic"?
c:l).filter(u));const h=Object.keys(r).filter(A=>!(A in d)&&u(A));return{kind:o,hosts:i,variables:d,otherNames:e==="all"?h.sort(y.n6):void 0}}var B=a(8532);var k=a(7975);;class F{machine;diagnostics=[];driverFault;constructor(t){
this.machine=t}variable(...t){return t.map(s=>this.machine.variables[(0,f.Ew)(this.machine,s)]).find(Boolean)}ask(t,...s){return this.machine.probe(t,s,this.machine.variables)}fail(t,s){this.diagnostics.
push((0,_.z3)("bad-environment",t,{hint:s}))}warn(t,s){this.diagnostics.push((0,_.$e)("doubtful-environment",t,{hint:s}))}note(t){this.diagnostics.push((0,_.lm)("doubtful-environment",t))}describeFailure(t,{
status:s,stdout:r,stderr:e}){const o=(0,k.stripVTControlCharacters)(`${e}
${r}`).trim().split("\n",2).join(" ");const i=s===void 0?e:`it ${s===0?"printed":`exited with ${s} and printed`} ${(0,b.TL)(o)}`;return`${t} gave no usable answer: ${i}.`}probeFailed(t,s){this.diagnostics.
push((0,_.$e)("probe-failed",this.describeFailure(t,s)))}driverFailed(t){this.driverFault=t}reportDriver(t,s){const r="Repair the driver. If this machine only builds, give gpu-archs, or set gpu-vendor\
 to none.";this.diagnostics.push(s?(0,_.$e)("probe-failed",t):(0,_.z3)("probe-failed",t,{hint:r}))}};async function z(n,t,s,r){const[e,o]=[new F(n),new F(n)];const i=t.findToolkit(o,r);const u=async()=>s.
vendors.length===1||await i!==void 0;const[d,h]=await Promise.all([t.findDevices(e,u),i]);return{vendor:t,devices:d,toolkit:h,ofDevices:e,ofToolkit:o}}async function on(n,t,s,r){const e=await Promise.
all(s.vendors.map(h=>z(t,h,s,r)));const o=e.find(({devices:h,ofDevices:A})=>s.archs!==void 0||A.driverFault!==void 0||(h?.visible.length??0)>0);const i=o?e.slice(0,e.indexOf(o)+1):e;const u=o?[o]:e;n.
diagnostics.push(...i.flatMap(({ofDevices:h})=>h.diagnostics),...u.flatMap(({ofToolkit:h})=>h.diagnostics));const d=o?.ofDevices.driverFault;if(d!==void 0)n.reportDriver(d,s.archs!==void 0);return{vendor:o?.
vendor,devices:o?.devices,toolkits:new Map(u.flatMap(({vendor:h,toolkit:A})=>A?[[h,A]]:[]))}}var tn=a(3708);var w=a(8390);var en=a(2801);var V=a(9628);var H=a(6495);;const an={toolkit:"no GPU toolkit \
with shared libraries was found",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function cn({platform:n}){return n==="win32"?"PATH":n==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRA\
RY_PATH"}function un(n,t){const{machine:s}=n;return[...H.c.flatMap(r=>r.openMpFolders(n,t.get(r))),...(0,V.ll)(s,"/usr/lib",/^llvm-\d+$/).map(r=>`${r}/lib`)].find(r=>s.files.isFile(`${r}/libomptarget.\
so`))}function ln(n,t,s,r,e){const o={toolkit:()=>[...r.values()].flatMap(({libraries:i,moreLibraries:u=[]})=>[...u,i]),openmp:()=>[un(n,r)],torch:()=>[e?.libraries]};for(const i of s.toReversed()){const u=o[i]().
filter(d=>d!==void 0);if(u.length===0){n.warn(`library-path has ${i}, but ${an[i]}.`)}for(const d of u.filter(h=>!(0,V.mY)(n.machine,h))){t.prepend(cn(n.machine),d,`library-path: ${i}`)}}}function dn(n,t,s){
const r=(0,w.Mc)(t.get("LD_LIBRARY_PATH"),":");for(const e of(0,w.Mc)(n.variable("LD_LIBRARY_PATH"),":").filter(o=>r.includes(o))){const o=/\/cuda-(\d+\.\d+)\//.exec(`${e}/ ${n.machine.files.realPath(
e)}/`)?.[1];if(/\/stubs\/?$/.test(e)){n.warn(`LD_LIBRARY_PATH has ${e}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,`Remove it with the edit LD_LIBRARY_PATH-=${e}`)}else if(o&&
s?.cudaVersion&&(0,V.Zy)(o,s.cudaVersion)<0){n.warn(`LD_LIBRARY_PATH has ${e}, which is older than torch's CUDA ${s.cudaVersion} and can break "import torch".`,`Remove it with the edit LD_LIBRARY_PATH\
-=${e}`)}}}var fn=a(3507);;const hn=15e3;const En=29500;const mn=65535;const Rn=4294967280;function _n(n,{hosts:t}){const s=(...i)=>n.variable(...i);const r=s("SLURM_STEP_ID","SLURM_STEPID");const e=r?
Number(r)<Rn:s("SLURM_STEP_NODELIST")!==void 0;const o={RANK:s("SLURM_PROCID"),LOCAL_RANK:s("SLURM_LOCALID"),NODE_RANK:s("SLURM_NODEID")};return{address:I(n,["SLURM_STEP_NODELIST"],true)[0]??t[0],id:s(
"SLURM_JOB_ID","SLURM_JOBID"),size:s("SLURM_NTASKS","SLURM_NPROCS"),ranks:e?o:{}}}function On(n){const t=Number(n.variable("NGC_ARRAY_SIZE"))*Number(n.variable("NGC_GPUS_PER_NODE"));return{address:n.variable(
"NGC_MASTER_ADDR"),id:n.variable("NGC_JOB_ID"),size:t>0?String(t):void 0,ranks:{NODE_RANK:n.variable("NGC_ARRAY_INDEX")}}}const vn=()=>({address:"127.0.0.1",id:void 0,size:void 0,ranks:{}});function Sn({
id:n},{first:t,last:s}){const r=n?.replace(/\D/g,"").slice(-4);const e=r?hn+Number(r):En;if(e<t||e>s)return e;const o=s+1+(e-t);return o<=mn?o:Math.max(1,t-1-e%1e3)}function An(n,t,s,{isForOneProcess:r,
pool:e,gpus:o}){const i={slurm:_n,ngc:On,local:vn}[s.kind](n,s);const u=r?i.ranks:{};const d={MASTER_ADDR:i.address,MASTER_PORT:String(Sn(i,e)),WORLD_SIZE:i.size,...u};for(const[h,A]of Object.entries(
d)){t.setDetected(h,A,`rendezvous: ${s.kind}`)}if(!t.get("MASTER_ADDR")){n.warn(`rendezvous: this ${s.kind} job does not name its first host, so MASTER_ADDR is not set.`)}if(o>0&&Number(u.LOCAL_RANK)>=
o){n.warn(`rendezvous: LOCAL_RANK is ${u.LOCAL_RANK??""}, but the highest GPU number that this task sees is ${o-1}.`,"If the program takes LOCAL_RANK for its GPU, give srun --gpus-per-node and not --g\
pus-per-task.")}}var pn=a(3336);var Z=a(2317);;function Dn({vendor:n,devices:t,toolkits:s},r,e){return{archs:(0,Z.I2)(r.archs??t?.archs??[]),isRequested:r.archs!==void 0,source:t?.source??"gpu-archs",
driver:t?.driver,toolkit:n&&s.get(n),python:e}}function gn(n,t,{buildCache:s},r){const e=s?.get(`CMAKE_${n.language}_ARCHITECTURES`)??t.get(n.archVariable);return(0,Z.E5)(e,o=>n.spellArch(o))??[...r]}
function Pn(n,{vendor:t,devices:s},r,e,{settings:o}){const i=(s?.visible??[]).map(p=>{const{arch:K,obstacle:G}=p;if(G||!K||e.some(P=>t?.runsOn(P,K)))return p;const x=e.length>0?`, but for ${e.join(", ")}`:
"";return{...p,obstacle:`the build is not for its architecture, ${K}${x}`}});const[u,d]=[i.filter(({obstacle:p})=>!p),i.filter(({obstacle:p})=>p)];for(const{id:p,name:K,obstacle:G=""}of d){n.warn(`GPU\
 ${p} (${K}) is left out: ${G}.`)}if(r.archs.length===0&&u.length>0){n.warn("The driver does not tell the architecture of the GPUs.","Give gpu-archs.")}const{"min-gpus":h,"gpu-vendor":A}=o;if(u.length<
h){const p=A==="auto"?"":` (gpu-vendor is ${A})`;n.diagnostics.push((0,_.z3)("too-few-gpus",`min-gpus is ${h}, but this job can use ${(0,b.hS)(u.length,"GPU")}${p}.`))}const J=(0,Z.I2)(r.archs.map(p=>t?.
spellArch(p)??p));return{vendor:t,gpus:u,leftOut:d,archs:J,builtArchs:e,source:t&&r.source,driver:r.driver}};function sn(n,t,s){for(const r of s){const e=(0,tn.HU)(r,n.get(r.name),(0,C.wG)(t).delimiter);
if(e!==void 0)n.set(r.name,e,w.q0,void 0)}}function Tn(n,{edits:t,settings:s}){const r=new w.iC(n,n.variables,s.preserve);sn(r,n,t);const e=H.c.flatMap(({deviceVariables:i})=>i).map(i=>[i,r.get(i)]);const o=t.
filter(({name:i,operator:u})=>u===""&&H.c.some(({rootVariables:d})=>d.includes(i))).map(({name:i})=>[(0,f.Ew)(n,i),[r.get(i)].find(u=>u&&n.files.isFolder(u))]);return{...n,variables:{...n.variables,...Object.
fromEntries([...e,...o])}}}function Mn(n,t,{options:s},r){for(const{option:e,value:o}of s){const i=e.path==="flydsl.compile.arch"?(0,en.rI)(o,r):o;const u=`options: ${e.path}`;if(i instanceof O.HR){n.
fail(i.about(u),"Name it, or give gpu-archs.")}else{t.set(e.variable,i,u,(0,f.n0)(e.variable)?void 0:i)}}}function In(n){return n.filter(({name:t,value:s})=>Buffer.byteLength(`${t}=${s}`)>tn.EH).map(({
name:t,source:s})=>{const r=s===w.q0?"variables: a value":t;return(0,_.z3)("bad-usage",`${r} would be larger than 128 KiB, and no later program could start.`)})}function Ln({machine:n,diagnostics:t},s,r){
if(r instanceof O.HR){t.push((0,_.z3)("write-failed",r.about("The temporary folder cannot be written")));return}for(const[e,o]of Object.entries({CMAKE_RIG_CACHE:B.Sk,CMAKE_RIG_GPUS:B.$7})){const i=(0,
C.wG)(n).join(r,o);if(!s.isEdited(e))s.set(e,i,"cmake-rig",i)}}async function Nn(n,t,s){const r={...n,variables:(0,w.hS)(n)};const e=(0,pn.i)(r,t);if(Array.isArray(e))return{environment:void 0,diagnostics:e};
const{settings:o,config:i,edits:u}=e;const d=new F(r);const h=new fn.V(d,e.python,H.c.flatMap(({pythonPackages:L})=>L));const[A,J]=await Promise.all([on(d,Tn(r,e),e,h),h.torch()]);const{vendor:p,devices:K,
toolkits:G}=A;const x=$(d,o,u.map(({name:L})=>L));const P=new w.iC(r,n.variables,o.preserve);for(const[L,nn]of G)L.exportToolkit(d,P,nn);const Q=Dn(A,e,h);const Bn=await p?.exportArchs(d,P,Q)??[];const Kn=(0,
y.Am)([...e.runsPython&&J?["torch"]:[],...o["library-path"]]);ln(d,P,Kn,G,J);if(o.rendezvous||["MASTER_ADDR","MASTER_PORT"].some(L=>P.outdated().includes(L))){const L=e.command!==void 0;An(d,P,x,{isForOneProcess:L,
pool:i.ports,gpus:K?.visible.length??0})}Mn(d,P,e,Q.archs);sn(P,r,u);const q=Pn(d,A,Q,p?gn(p,P,e,Bn):[],e);dn(d,P,J);if(e.options.some(({option:L})=>L.path.startsWith("flydsl."))){(0,en.Rh)(d,P)}const{
diagnostics:W}=d;W.push(...In(P.list()));if(!W.some(_.bJ)){const L=K?.visible.map(({id:wn})=>wn)??[];const nn={[B.Sk]:(0,B.JJ)(q,P,i),[B.$7]:(0,B.sS)(q,L)};Ln(d,P,s(nn))}const jn=W.some(_.bJ)?[]:P.list();
return{environment:{target:q,toolkits:G,cluster:x,exports:jn,outdated:P.outdated()},diagnostics:W}}var bn=a(2915);var rn=a(8850);var Cn=a(1650);var X=a(8655);;function Un(n){const t=(0,X.DW)();(0,X.hV)(
t,n);return t}async function $n(n,t={}){const s={};const r=u=>s.folder=(0,Cn.z3)(()=>(t.isForShell?X.zd:Un)(u));const{environment:e,diagnostics:o}=await Nn((0,C.g8)(n.cwd),{...n,...t},r);const{folder:i}=s;
if(!e||typeof i!=="string"||o.some(_.bJ)){return{report:(0,rn.EI)({diagnostics:o,notes:["Nothing was exported."]}),found:e}}return{report:(0,rn.EI)({diagnostics:o,listings:(0,bn.FJ)(e)}),found:e,ready:{
environment:e,folder:i}}}function yn({exports:n,outdated:t}){const s=new Set([...t,...n.map(({name:e})=>e)].map(e=>(0,f.Ew)(process,e)));const r=Object.entries(process.env).filter(([e])=>!s.has((0,f.Ew)(
process,e)));return Object.fromEntries([...r,...n.map(({name:e,value:o})=>[e,o])])}}),8532:(function(Y,j,a){a.d(j,{$7:function(){return N},JJ:function(){return D},Sk:function(){return C},Y6:function(){
return b},sS:function(){return M},tD:function(){return U}});var _=a(4923);var f=a(351);var y=a(2317);var O=a(6495);const C="cache.cmake";const N="gpus.json";const b="CMAKE_RIG_VARIABLES";function U({vendor:E,
builtArchs:T},S){const g=[E?.name??"none",...T.flatMap(m=>[(0,y.GW)(m),m.replace(/-(?:real|virtual)$/,"")])];return new Map(g.flatMap(m=>[...S["cmake-variables"].get(m)??[]]))}function v(E,T,S){const g=E.
vendor?.switches(S)??[];return O.c.flatMap(m=>{const c=(0,f.ry)(T.get(m.archVariable)??"",/[; ]/).join(";");const l=c?[`CMAKE_${m.language}_ARCHITECTURES`,...m.moreArchEntries]:[];return[...m.switches(
S).map(R=>[R,g.includes(R)?"ON":"OFF"]),...l.map(R=>[R,c])]})}function D(E,T,S){const g=U(E,S);const m=[...new Map([...v(E,T,S),...g])].map(([c,l])=>{const R=/^(?:on|off|true|false)$/i.test(l)?"BOOL":
"STRING";return`set(${c} ${(0,_.ce)(l)} CACHE ${R} "Set by cmake-rig" FORCE)
`});return`foreach(rig_name \${${b}})
  unset(\${rig_name} CACHE)
endforeach()
${m.join("")}set(${b} "${[...g.keys()].join(";")}" CACHE INTERNAL "Set by cmake-rig")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON CACHE BOOL "Lets a moved build find its shared libraries")
`}function M({gpus:E},T){const S=[{gpus:E.map(({id:g})=>({id:String(T.indexOf(g)),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},local:S},void 0,2)}
`}}),2915:(function(Y,j,a){a.d(j,{A2:function(){return U},FJ:function(){return b},NE:function(){return N}});var _=a(8390);var f=a(5324);var y=a(968);var O=a(5995);function C({exports:v}){return v.filter(
({name:D,source:M})=>D!==_.TP&&M!==_.q0)}function N(v){const{target:D,toolkits:M,cluster:E}=v;const{vendor:T,gpus:S,source:g,driver:m}=D;const c=C(v).map(l=>[l.name,{value:l.shown,source:l.source}]);return{
gpu:{vendor:T?.name??"none",count:S.length,archs:D.archs.join(";"),driver:m,devices:S.map(({name:l,arch:R,uuid:I,memoryMiB:$})=>({name:l,arch:R,uuid:I,memoryMiB:$})),leftOut:D.leftOut.map(({name:l,uuid:R,
obstacle:I})=>({name:l,uuid:R,reason:I})),source:g},...Object.fromEntries([...M].map(([{toolkitName:l},R])=>[l.toLowerCase(),R])),cluster:E,variables:Object.fromEntries(c)}}function b(v){const{target:D,
toolkits:M,cluster:E}=v;const T=[...(0,y.Tr)(D.gpus.map(({name:c})=>c))].map(([c,l])=>`${l} \xD7 ${c}`);const S=E.hosts.length>0?`, ${(0,f.hS)(E.hosts.length,"host")}: ${(0,f.KE)(E.hosts,4)}`:"";const g=v.
exports.filter(({source:c})=>c===_.q0).length;const m=[["GPUs",T.join(", ")||"none",D.source??""],...[...M].map(([{toolkitName:c},{version:l,root:R,source:I}])=>[c,`${l??"unknown version"} in ${R}`,I]),
["Cluster",E.kind+S,""],...C(v).map(({name:c,shown:l,source:R})=>[c,l??"(not shown)",R]),...g>0?[[(0,f.hS)(g,"more variable"),"(not shown)",_.q0]]:[]];return[{title:"Environment",columns:["What","Valu\
e","From"],rows:m}]}function U({exports:v,outdated:D}){return[...D.map(M=>`unset ${(0,O.ZL)(M)}
`),...v.map(({name:M,value:E})=>`export ${M}=${(0,O.ZL)(E)}
`)].join("")}}),8655:(function(Y,j,a){a.d(j,{DW:function(){return D},QD:function(){return g},W:function(){return m},hV:function(){return E},nM:function(){return S},v$:function(){return T},zd:function(){
return M}});var _=a(3024);var f=a.n(_);var y=a(8161);var O=a.n(y);var C=a(6760);var N=a.n(C);var b=a(3589);var U=a(1650);function v(){return[process.env.RUNNER_TEMP].find(c=>c&&f().existsSync(c))??O().
tmpdir()}function D(){return f().mkdtempSync(N().join(v(),"cmake-rig-"))}function M(c){const l=process.getuid?.();const R=(0,b.o)(JSON.stringify([l,c]),16);const I=N().join(v(),`cmake-rig-${R}`);const $=D();
E($,c);(0,U.CD)(()=>{f().renameSync($,I)});const B=f().lstatSync(I,{throwIfNoEntry:false});const k=B?.isDirectory()&&(l===void 0||B.uid===l);if(!k||Object.entries(c).some(([F,z])=>U.aq.read(N().join(I,
F))!==z)){return $}T($);return I}function E(c,l,R=420){f().mkdirSync(c,{recursive:true});for(const[I,$]of Object.entries(l)){f().writeFileSync(N().join(c,I),$,{mode:R})}}function T(c){f().rmSync(c,{recursive:true,
force:true})}function S(c){(0,U.CD)(()=>{f().unlinkSync(c)})}function g(c,l){f().mkdirSync(c,{recursive:true});return f().mkdtempSync(N().join(c,l))}function m(c,l){f().renameSync(c,l)}})};;

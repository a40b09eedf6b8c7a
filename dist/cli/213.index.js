"use strict";exports.id=213;exports.ids=[213];exports.modules={9213:(function(H,y,a){a.d(y,{z:function(){return Un},j:function(){return $n}});var S=a(2869);var _=a(6092);var L=a(968);var A=a(3342);var U=a(6906);var b=a(
578);var $=a(5324);;const E=new A.HR(`it names more than the limit of ${b.b.hosts} hosts`);const l=1024;function v(n){const[,t,s=t]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(n)??[];const o=Number(s)-Number(
t)+1;return t&&o>0?{first:Number(t),count:o,width:t.length}:new A.HR(`${(0,$.TL)(n)} is not a number or a rising range`)}function D(n){if(n.replace(/\[[^\]]*\]/g,"0").length>l){return new A.HR(`a name\
 is longer than ${l} characters`)}return(0,A.bg)(n.match(/\[[^\]]*\]|[^[]+/g)??[],t=>t.startsWith("[")?(0,A.bg)(t.slice(1,-1).split(","),v):t)}function h(n){return typeof n==="string"?1:n.reduce((t,{count:s})=>t+
s,0)}function p(n){if(typeof n==="string")return[n];return n.flatMap(({first:t,count:s,width:o})=>Array.from({length:s},(e,r)=>String(t+r).padStart(o,"0")))}function g(n){const t=n.findLastIndex(s=>typeof s!==
"string");return n.map(p).reduce((s,o,e)=>e===t?s.flatMap(r=>o.map(i=>r+i)):o.flatMap(r=>s.map(i=>i+r)),[""])}function M(n){if(/[[\]]/.test(n.replace(/\[[^[\]]*\]/g,""))){return new A.HR("its brackets\
 are not in pairs, or are nested")}const t=(0,A.bg)(n.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??[],D);if(t instanceof A.HR)return t;const s=t.reduce((o,e)=>o+e.reduce((r,i)=>r*h(i),1),0);return s>b.b.hosts?
E:t.flatMap(g)};const m=(n,t)=>t.split(/\s+/).map(s=>n+s);const c=[...m("NGC_","JOB_ID ARRAY_SIZE GPUS_PER_NODE"),...m("SLURM_","JOB_ID JOBID JOB_USER JOB_PARTITION JOB_NAME JOB_NODELIST NNODES LOG_DI\
R"),"SLURMD_NODENAME"];const d=[...c,...m("NGC_","ACE ARRAY_INDEX ARRAY_TYPE MASTER_ADDR REPLICA_ID"),...m("SLURM_",`ARRAY_JOB_ID ARRAY_TASK_COUNT ARRAY_TASK_ID ARRAY_TASK_MAX ARRAY_TASK_MIN ARRAY_TAS\
K_STEP CLUSTER_NAME
    CPUS_ON_NODE CPUS_PER_GPU CPUS_PER_TASK DISTRIBUTION GPUS GPUS_ON_NODE GPUS_PER_NODE GPUS_PER_TASK GTIDS
    JOB_ACCOUNT JOB_CPUS_PER_NODE JOB_END_TIME JOB_GPUS JOB_NUM_NODES JOB_QOS JOB_RESERVATION JOB_START_TIME
    LOCALID MEM_PER_CPU MEM_PER_GPU MEM_PER_NODE NODEID NODELIST NPROCS NTASKS NTASKS_PER_GPU NTASKS_PER_NODE
    PROCID RESTART_COUNT STEPID STEP_GPUS STEP_ID STEP_NODELIST STEP_NUM_NODES STEP_NUM_TASKS SUBMIT_DIR
    SUBMIT_HOST TASKS_PER_NODE`)];function O(n,t){const s=Object.entries(n).flatMap(([r,i=""])=>(0,_.n0)(r)&&i.length>=6?i:[]);const o=r=>!/:\/\/[^/\s]*@/.test(r)&&!s.some(i=>r.includes(i));const e=t.
toSorted(L.n6).flatMap(r=>{const i=n[r];return i!==void 0&&o(i)?[[r,i]]:[]});return Object.fromEntries(e)}function N(n,t,s){const o=t.find(i=>n.variable(i))??"";const e=M(n.variable(o)??"");if(!(e instanceof
A.HR))return e;const r=e.about(`${o} is not a host list`);if(s)n.fail(r);else n.warn(r);return[]}function B(n,t,s){const{variables:o}=n.machine;const e=t["cluster-info"];const r=n.variable("SLURM_JOB_\
ID","SLURM_JOBID")?"slurm":n.variable("NGC_ARRAY_SIZE")?"ngc":"local";const i=r==="slurm"?N(n,["SLURM_JOB_NODELIST","SLURM_NODELIST"],t.rendezvous):[];const u=P=>!s.includes(P);const f=O(o,(e==="basic"?
c:d).filter(u));const R=Object.keys(o).filter(P=>!(P in f)&&u(P));return{kind:r,hosts:i,variables:f,otherNames:e==="all"?R.sort(L.n6):void 0}}var K=a(8532);var F=a(4395);;async function z(n,t,s,o){const[
e,r]=[new F.N(n),new F.N(n)];const i=t.findToolkit(r,o);const u=async()=>s.vendors.length===1||await i!==void 0;const[f,R]=await Promise.all([t.findDevices(e,u),i]);return{vendor:t,devices:f,toolkit:R,
ofDevices:e,ofToolkit:r}}async function k(n,t,s,o){const e=await Promise.all(s.vendors.map(R=>z(t,R,s,o)));const r=e.find(({devices:R,ofDevices:P})=>s.archs!==void 0||P.driverFault!==void 0||(R?.visible.
length??0)>0);const i=r?e.slice(0,e.indexOf(r)+1):e;const u=r?[r]:e;n.diagnostics.push(...i.flatMap(({ofDevices:R})=>R.diagnostics),...u.flatMap(({ofToolkit:R})=>R.diagnostics));const f=r?.ofDevices.driverFault;
if(f!==void 0)n.reportDriver(f,s.archs!==void 0);return{vendor:r?.vendor,devices:r?.devices,toolkits:new Map(u.flatMap(({vendor:R,toolkit:P})=>P?[[R,P]]:[]))}}var tn=a(3708);var w=a(8390);var en=a(2801);
var V=a(9628);var W=a(6495);;const rn={toolkit:"no GPU toolkit with shared libraries was found",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function an({platform:n}){return n===
"win32"?"PATH":n==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH"}function cn(n,t){const{machine:s}=n;return[...W.c.flatMap(o=>o.openMpFolders(n,t.get(o))),...(0,V.ll)(s,"/usr/lib",/^llvm-\d+$/).map(o=>`${o}\
/lib`)].find(o=>s.files.isFile(`${o}/libomptarget.so`))}function ln(n,t,s,o,e){const r={toolkit:()=>[...o.values()].flatMap(({libraries:i,moreLibraries:u=[]})=>[...u,i]),openmp:()=>[cn(n,o)],torch:()=>[
e?.libraries]};for(const i of s.toReversed()){const u=r[i]().filter(f=>f!==void 0);if(u.length===0){n.warn(`library-path has ${i}, but ${rn[i]}.`)}for(const f of u.filter(R=>!(0,V.mY)(n.machine,R))){t.
prepend(an(n.machine),f,`library-path: ${i}`)}}}function un(n,t,s){const o=(0,w.Mc)(t.get("LD_LIBRARY_PATH"),":");for(const e of(0,w.Mc)(n.variable("LD_LIBRARY_PATH"),":").filter(r=>o.includes(r))){const r=/\/cuda-(\d+\.\d+)\//.
exec(`${e}/ ${n.machine.files.realPath(e)}/`)?.[1];if(/\/stubs\/?$/.test(e)){n.warn(`LD_LIBRARY_PATH has ${e}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,`Remove it wi\
th the edit LD_LIBRARY_PATH-=${e}`)}else if(r&&s?.cudaVersion&&(0,V.Zy)(r,s.cudaVersion)<0){n.warn(`LD_LIBRARY_PATH has ${e}, which is older than torch's CUDA ${s.cudaVersion} and can break "import to\
rch".`,`Remove it with the edit LD_LIBRARY_PATH-=${e}`)}}}var dn=a(3507);;const fn=15e3;const En=29500;const _n=65535;const hn=4294967280;function Rn(n,{hosts:t}){const s=(...i)=>n.variable(...i);const o=s(
"SLURM_STEP_ID","SLURM_STEPID");const e=o?Number(o)<hn:s("SLURM_STEP_NODELIST")!==void 0;const r={RANK:s("SLURM_PROCID"),LOCAL_RANK:s("SLURM_LOCALID"),NODE_RANK:s("SLURM_NODEID")};return{address:N(n,[
"SLURM_STEP_NODELIST"],true)[0]??t[0],id:s("SLURM_JOB_ID","SLURM_JOBID"),size:s("SLURM_NTASKS","SLURM_NPROCS"),ranks:e?r:{}}}function mn(n){const t=Number(n.variable("NGC_ARRAY_SIZE"))*Number(n.variable(
"NGC_GPUS_PER_NODE"));return{address:n.variable("NGC_MASTER_ADDR"),id:n.variable("NGC_JOB_ID"),size:t>0?String(t):void 0,ranks:{NODE_RANK:n.variable("NGC_ARRAY_INDEX")}}}const On=()=>({address:"127.0.\
0.1",id:void 0,size:void 0,ranks:{}});function vn({id:n},{first:t,last:s}){const o=n?.replace(/\D/g,"").slice(-4);const e=o?fn+Number(o):En;if(e<t||e>s)return e;const r=s+1+(e-t);return r<=_n?r:Math.max(
1,t-1-e%1e3)}function An(n,t,s,{isForOneProcess:o,pool:e,gpus:r}){const i={slurm:Rn,ngc:mn,local:On}[s.kind](n,s);const u=o?i.ranks:{};const f={MASTER_ADDR:i.address,MASTER_PORT:String(vn(i,e)),WORLD_SIZE:i.
size,...u};for(const[R,P]of Object.entries(f)){t.setDetected(R,P,`rendezvous: ${s.kind}`)}if(!t.get("MASTER_ADDR")){n.warn(`rendezvous: this ${s.kind} job does not name its first host, so MASTER_ADDR \
is not set.`)}if(r>0&&Number(u.LOCAL_RANK)>=r){n.warn(`rendezvous: LOCAL_RANK is ${u.LOCAL_RANK??""}, but the highest GPU number that this task sees is ${r-1}.`,"If the program takes LOCAL_RANK for it\
s GPU, give srun --gpus-per-node and not --gpus-per-task.")}}var Sn=a(3336);var Z=a(2317);;function Dn({vendor:n,devices:t,toolkits:s},o,e){return{archs:(0,Z.I2)(o.archs??t?.archs??[]),isRequested:o.archs!==
void 0,source:t?.source??"gpu-archs",driver:t?.driver,toolkit:n&&s.get(n),python:e}}function pn(n,t,{buildCache:s},o){const e=s?.get(`CMAKE_${n.language}_ARCHITECTURES`)??t.get(n.archVariable);return(0,
Z.E5)(e,r=>n.spellArch(r))??[...o]}function gn(n,{vendor:t,devices:s},o,e,{settings:r}){const i=(s?.visible??[]).map(T=>{const{arch:j,obstacle:G}=T;if(G||!j||e.some(I=>t?.runsOn(I,j)))return T;const x=e.
length>0?`, but for ${e.join(", ")}`:"";return{...T,obstacle:`the build is not for its architecture, ${j}${x}`}});const[u,f]=[i.filter(({obstacle:T})=>!T),i.filter(({obstacle:T})=>T)];for(const{id:T,name:j,
obstacle:G=""}of f){n.warn(`GPU ${T} (${j}) is left out: ${G}.`)}if(o.archs.length===0&&u.length>0){n.warn("The driver does not tell the architecture of the GPUs.","Give gpu-archs.")}const{"min-gpus":R,
"gpu-vendor":P}=r;if(u.length<R){const T=P==="auto"?"":` (gpu-vendor is ${P})`;n.diagnostics.push((0,S.z3)("too-few-gpus",`min-gpus is ${R}, but this job can use ${(0,$.hS)(u.length,"GPU")}${T}.`))}const J=(0,
Z.I2)(o.archs.map(T=>t?.spellArch(T)??T));return{vendor:t,gpus:u,leftOut:f,archs:J,builtArchs:e,source:t&&o.source,driver:o.driver}};function sn(n,t,s){for(const o of s){const e=(0,tn.HU)(o,n.get(o.name),
(0,U.wG)(t).delimiter);if(e!==void 0)n.set(o.name,e,w.q0,void 0)}}function Pn(n,{edits:t,settings:s}){const o=new w.iC(n,n.variables,s.preserve);sn(o,n,t);const e=W.c.flatMap(({deviceVariables:i})=>i).
map(i=>[i,o.get(i)]);const r=t.filter(({name:i,operator:u})=>u===""&&W.c.some(({rootVariables:f})=>f.includes(i))).map(({name:i})=>[(0,_.Ew)(n,i),[o.get(i)].find(u=>u&&n.files.isFolder(u))]);return{...n,
variables:{...n.variables,...Object.fromEntries([...e,...r])}}}function Tn(n,t,{options:s},o){for(const{option:e,value:r}of s){const i=e.path==="flydsl.compile.arch"?(0,en.rI)(r,o):r;const u=`options:\
 ${e.path}`;if(i instanceof A.HR){n.fail(i.about(u),"Name it, or give gpu-archs.")}else{t.set(e.variable,i,u,(0,_.n0)(e.variable)?void 0:i)}}}function Mn(n){return n.filter(({name:t,value:s})=>Buffer.
byteLength(`${t}=${s}`)>tn.EH).map(({name:t,source:s})=>{const o=s===w.q0?"variables: a value":t;return(0,S.z3)("bad-usage",`${o} would be larger than 128 KiB, and no later program could start.`)})}function In({
machine:n,diagnostics:t},s,o){if(o instanceof A.HR){t.push((0,S.z3)("write-failed",o.about("The temporary folder cannot be written")));return}for(const[e,r]of Object.entries({CMAKE_RIG_CACHE:K.Sk,CMAKE_RIG_GPUS:K.
$7})){const i=(0,U.wG)(n).join(o,r);if(!s.isEdited(e))s.set(e,i,"cmake-rig",i)}}async function Ln(n,t,s){const o={...n,variables:(0,w.hS)(n)};const e=(0,Sn["in"])(o,t);if(Array.isArray(e))return{environment:void 0,
diagnostics:e};const{settings:r,config:i,edits:u}=e;const f=new F.N(o);const R=new dn.V(f,e.python,W.c.flatMap(({pythonPackages:C})=>C));const[P,J]=await Promise.all([k(f,Pn(o,e),e,R),R.torch()]);const{
vendor:T,devices:j,toolkits:G}=P;const x=B(f,r,u.map(({name:C})=>C));const I=new w.iC(o,n.variables,r.preserve);for(const[C,nn]of G)C.exportToolkit(f,I,nn);const Q=Dn(P,e,R);const Bn=await T?.exportArchs(
f,I,Q)??[];const yn=(0,L.Am)([...e.runsPython&&J?["torch"]:[],...r["library-path"]]);ln(f,I,yn,G,J);if(r.rendezvous||["MASTER_ADDR","MASTER_PORT"].some(C=>I.outdated().includes(C))){const C=e.command!==
void 0;An(f,I,x,{isForOneProcess:C,pool:i.ports,gpus:j?.visible.length??0})}Tn(f,I,e,Q.archs);sn(I,o,u);const q=gn(f,P,Q,T?pn(T,I,e,Bn):[],e);un(f,I,J);if(e.options.some(({option:C})=>C.path.startsWith(
"flydsl."))){(0,en.Rh)(f,I)}const{diagnostics:Y}=f;Y.push(...Mn(I.list()));if(!Y.some(S.bJ)){const C=j?.visible.map(({id:jn})=>jn)??[];const nn={[K.Sk]:(0,K.JJ)(q,I,i),[K.$7]:(0,K.sS)(q,C)};In(f,I,s(nn))}
const Kn=Y.some(S.bJ)?[]:I.list();return{environment:{target:q,toolkits:G,cluster:x,exports:Kn,outdated:I.outdated()},diagnostics:Y}}var Nn=a(2915);var on=a(8850);var bn=a(1650);var X=a(8655);;function Cn(n){
const t=(0,X.DW)();(0,X.hV)(t,n);return t}async function Un(n,t={}){const s={};const o=u=>s.folder=(0,bn.z3)(()=>(t.isForShell?X.zd:Cn)(u));const{environment:e,diagnostics:r}=await Ln({...(0,U.g8)(n.cwd),
variables:t.variables??process.env},{...n,...t},o);const{folder:i}=s;if(!e||typeof i!=="string"||r.some(S.bJ)){return{report:(0,on.EI)({diagnostics:r,notes:["Nothing was exported."]}),found:e}}return{
report:(0,on.EI)({diagnostics:r,listings:(0,Nn.FJ)(e)}),found:e,ready:{environment:e,folder:i}}}function $n({exports:n,outdated:t},s=process.env){const o=new Set([...t,...n.map(({name:r})=>r)].map(r=>(0,
_.Ew)(process,r)));const e=Object.entries(s).filter(([r])=>!o.has((0,_.Ew)(process,r)));return Object.fromEntries([...e,...n.map(({name:r,value:i})=>[r,i])])}}),8532:(function(H,y,a){a.d(y,{$7:function(){
return b},JJ:function(){return v},Sk:function(){return U},Y6:function(){return $},sS:function(){return D},tD:function(){return E}});var S=a(4923);var _=a(351);var L=a(2317);var A=a(6495);const U="cach\
e.cmake";const b="gpus.json";const $="CMAKE_RIG_VARIABLES";function E({vendor:h,builtArchs:p},g){const M=[h?.name??"none",...p.flatMap(m=>[(0,L.GW)(m),m.replace(/-(?:real|virtual)$/,"")])];return new Map(
M.flatMap(m=>[...g["cmake-variables"].get(m)??[]]))}function l(h,p,g){const M=h.vendor?.switches(g)??[];return A.c.flatMap(m=>{const c=(0,_.ry)(p.get(m.archVariable)??"",/[; ]/).join(";");const d=c?[`\
CMAKE_${m.language}_ARCHITECTURES`,...m.moreArchEntries]:[];return[...m.switches(g).map(O=>[O,M.includes(O)?"ON":"OFF"]),...d.map(O=>[O,c])]})}function v(h,p,g){const M=E(h,g);const m=[...new Map([...l(
h,p,g),...M])].map(([c,d])=>{const O=/^(?:on|off|true|false)$/i.test(d)?"BOOL":"STRING";return`set(${c} ${(0,S.ce)(d)} CACHE ${O} "Set by cmake-rig" FORCE)
`});return`foreach(rig_name \${${$}})
  unset(\${rig_name} CACHE)
endforeach()
${m.join("")}set(${$} "${[...M.keys()].join(";")}" CACHE INTERNAL "Set by cmake-rig")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON CACHE BOOL "Lets a moved build find its shared libraries")
`}function D({gpus:h},p){const g=[{gpus:h.map(({id:M})=>({id:String(p.indexOf(M)),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},local:g},void 0,2)}
`}}),4395:(function(H,y,a){a.d(y,{N:function(){return b}});var S=a(7975);var _=a.n(S);var L=a(2869);var A=a(5324);var U=a(6092);class b{machine;diagnostics=[];driverFault;constructor(E){this.machine=E}variable(...E){
return E.map(l=>this.machine.variables[(0,U.Ew)(this.machine,l)]).find(Boolean)}ask(E,...l){return this.machine.probe(E,l,this.machine.variables)}fail(E,l){this.diagnostics.push((0,L.z3)("bad-environm\
ent",E,{hint:l}))}warn(E,l){this.diagnostics.push((0,L.$e)("doubtful-environment",E,{hint:l}))}note(E){this.diagnostics.push((0,L.lm)("doubtful-environment",E))}describeFailure(E,{status:l,stdout:v,stderr:D}){
const h=(0,S.stripVTControlCharacters)(`${D}
${v}`).trim().split("\n",2).join(" ");const p=l===void 0?D:`it ${l===0?"printed":`exited with ${l} and printed`} ${(0,A.TL)(h)}`;return`${E} gave no usable answer: ${p}.`}probeFailed(E,l){this.diagnostics.
push((0,L.$e)("probe-failed",this.describeFailure(E,l)))}driverFailed(E){this.driverFault=E}reportDriver(E,l){const v="Repair the driver. If this machine only builds, give gpu-archs, or set gpu-vendor\
 to none.";this.diagnostics.push(l?(0,L.$e)("probe-failed",E):(0,L.z3)("probe-failed",E,{hint:v}))}}}),2915:(function(H,y,a){a.d(y,{A2:function(){return E},FJ:function(){return $},NE:function(){return b}});
var S=a(8390);var _=a(5324);var L=a(968);var A=a(5995);function U({exports:l}){return l.filter(({name:v,source:D})=>v!==S.TP&&D!==S.q0)}function b(l){const{target:v,toolkits:D,cluster:h}=l;const{vendor:p,
gpus:g,source:M,driver:m}=v;const c=U(l).map(d=>[d.name,{value:d.shown,source:d.source}]);return{gpu:{vendor:p?.name??"none",count:g.length,archs:v.archs.join(";"),driver:m,devices:g.map(({name:d,arch:O,
uuid:N,memoryMiB:B})=>({name:d,arch:O,uuid:N,memoryMiB:B})),leftOut:v.leftOut.map(({name:d,uuid:O,obstacle:N})=>({name:d,uuid:O,reason:N})),source:M},...Object.fromEntries([...D].map(([{toolkitName:d},
O])=>[d.toLowerCase(),O])),cluster:h,variables:Object.fromEntries(c)}}function $(l){const{target:v,toolkits:D,cluster:h}=l;const p=[...(0,L.Tr)(v.gpus.map(({name:c})=>c))].map(([c,d])=>`${d} \xD7 ${c}`);
const g=h.hosts.length>0?`, ${(0,_.hS)(h.hosts.length,"host")}: ${(0,_.KE)(h.hosts,4)}`:"";const M=l.exports.filter(({source:c})=>c===S.q0).length;const m=[["GPUs",p.join(", ")||"none",v.source??""],...[
...D].map(([{toolkitName:c},{version:d,root:O,source:N}])=>[c,`${d??"unknown version"} in ${O}`,N]),["Cluster",h.kind+g,""],...U(l).map(({name:c,shown:d,source:O})=>[c,d??"(not shown)",O]),...M>0?[[(0,
_.hS)(M,"more variable"),"(not shown)",S.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:m}]}function E({exports:l,outdated:v}){return[...v.map(D=>`unset ${(0,A.ZL)(D)}
`),...l.map(({name:D,value:h})=>`export ${D}=${(0,A.ZL)(h)}
`)].join("")}}),8655:(function(H,y,a){a.d(y,{DW:function(){return v},QD:function(){return M},WZ:function(){return m},hV:function(){return h},nM:function(){return g},v$:function(){return p},zd:function(){
return D}});var S=a(3024);var _=a.n(S);var L=a(8161);var A=a.n(L);var U=a(6760);var b=a.n(U);var $=a(3589);var E=a(1650);function l(){return[process.env.RUNNER_TEMP].find(c=>c&&_().existsSync(c))??A().
tmpdir()}function v(){return _().mkdtempSync(b().join(l(),"cmake-rig-"))}function D(c){const d=process.getuid?.();const O=(0,$.o)(JSON.stringify([d,c]),16);const N=b().join(l(),`cmake-rig-${O}`);const B=v();
h(B,c);(0,E.CD)(()=>{_().renameSync(B,N)});const K=_().lstatSync(N,{throwIfNoEntry:false});const F=K?.isDirectory()&&(d===void 0||K.uid===d);if(!F||Object.entries(c).some(([z,k])=>E.aq.read(b().join(N,
z))!==k)){return B}p(B);return N}function h(c,d,O=420){_().mkdirSync(c,{recursive:true});for(const[N,B]of Object.entries(d)){_().writeFileSync(b().join(c,N),B,{mode:O})}}function p(c){_().rmSync(c,{recursive:true,
force:true})}function g(c){(0,E.CD)(()=>{_().unlinkSync(c)})}function M(c,d){_().mkdirSync(c,{recursive:true});return _().mkdtempSync(b().join(c,d))}function m(c,d){_().appendFileSync(c,d)}})};;

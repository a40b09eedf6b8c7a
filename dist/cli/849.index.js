"use strict";exports.id=849;exports.ids=[849,857];exports.modules={5481:(function(U,P,t){t.d(P,{x:function(){return u}});var h=t(6760);var c=t.n(h);var m=t(1650);function u(f,M=/./){const E=m.aq.read(c().join(f,"C\
MakeCache.txt"))??"";const D=[...E.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(D.flatMap(([,_="",l="",a=""])=>M.test(l)?[[_,a]]:[]))}}),3849:(function(U,P,t){t.r(P);t.d(P,{pack:function(){
return o}});var h=t(6760);var c=t.n(h);var m=t(6605);var u=t(6472);var f=t(5275);var M=t(8277);var E=t(3866);var D=t(2869);var _=t(3342);var l=t(5324);var a=t(8850);var r=t(2207);function n(s,e){return(0,
a.EI)({diagnostics:[(0,D.z3)(s,e)]})}async function o(s){const{root:e,cwd:i,settings:d}=s;const{archive:g,"junit-file":O}=d;if(!g)return n("bad-usage","pack needs archive, the file to write.");const R=await(0,
E.w)(i,d);if(R instanceof _.HR)return(0,a.EI)({diagnostics:R.findings});const I=(0,m.oD)(i,R.folder);const p=(0,E.NF)(I);const W=p instanceof _.HR?p:(0,m.ZD)(s,I);if(W)return n("bad-build",W.about(R.label));
const j=await(0,M.KR)(e,I,await(0,f.L)(I));const S=(0,m.oD)(i,g);const $=await(0,r.FJ)(S,{name:M.TI,text:`${JSON.stringify(j,void 0,2)}
`},I,(0,u.A)(I,O&&(0,m.oD)(i,O)));return $ instanceof _.HR?n("write-failed",$.about(`archive ${(0,l.TL)(g)}`)):(0,a.EI)({notes:[`Packed ${c().relative(i,R.folder)} into ${S} (${($/2**20).toFixed(1)} M\
iB).`]})}}),6605:(function(U,P,t){t.d(P,{X7:function(){return a},ZD:function(){return _},gR:function(){return D},oD:function(){return E}});var h=t(6760);var c=t.n(h);var m=t(5481);var u=t(3342);var f=t(
1650);var M=t(8277);function E(r,n){const o=c().resolve(r,n);const s=c().dirname(o);return f.aq.exists(o)||s===o?f.aq.realPath(o):c().join(E(r,s),c().basename(o))}function D(r,n){return!(0,f.dr)(c().relative(
r,n))}function _({root:r,cwd:n},o){const s=[r,n,f.aq.realPath((0,m.x)(o).get("CMAKE_HOME_DIRECTORY")??r)];const e=s.some(i=>D(o,i))||["CMakeLists.txt",".git"].some(i=>f.aq.exists(c().join(o,i)));return e?
new u.HR("it holds the sources or the working directory. An archive needs a separate folder"):void 0}function l(r,n){return f.aq.list(r).every(o=>{const s=c().join(r,o);const e=f.aq.isFolder(s)&&n.some(
i=>D(s,i));return n.includes(s)||e&&l(s,n)})}function a(r,n,o,s){const e=_(r,n);if(e)return e;if(D(n,o)){return new u.HR("it holds the archive. Move the archive out of it")}if(f.aq.exists(n)&&!f.aq.isFolder(
n))return new u.HR("it is not a folder");const i=["CMakeCache.txt",M.TI].some(d=>f.aq.isFile(c().join(n,d)));return i||l(n,s)?void 0:new u.HR("it is neither empty nor a CMake build folder")}}),8277:(function(U,P,t){
t.d(P,{KR:function(){return a},TI:function(){return E},_Y:function(){return r},fN:function(){return _}});var h=t(6760);var c=t.n(h);var m=t(5481);var u=t(3342);var f=t(1650);var M=t(4857);const E=".cm\
ake-rig-archive.json";const D=1;const _=["CMAKE_COMMAND","CMAKE_CTEST_COMMAND","CMAKE_ROOT"];function l(n,o){if(f.aq.realPath(o)===n)return o;return c().dirname(o)===o?n:l(n,c().dirname(o))}async function a(n,o,s){
const e=(0,m.x)(o);return{format:D,commit:await(0,M.commitOrNothing)(n),root:(0,f.sq)(n),build:(0,f.sq)(o),rootInCmake:(0,f.sq)(l(n,e.get("CMAKE_HOME_DIRECTORY")??n)),buildInCmake:e.get("CMAKE_CACHEFI\
LE_DIR")??(0,f.sq)(o),cmake:_.map(i=>e.get(i)??""),libraryFolders:s}}function r(n){const o=new u.HR("its description of the build is damaged");let s;try{s={...JSON.parse(n)}}catch{return o}const{format:e,
commit:i,root:d,build:g,rootInCmake:O,buildInCmake:R,cmake:I,libraryFolders:p}=s;if(typeof e==="number"&&e>D){return new u.HR(`it has format ${e}, and this version reads format ${D}. Pack and test wit\
h the same version of cmake-rig`)}const W=[[i,d,g,O,R],I,p];const j=S=>Array.isArray(S)&&S.every($=>typeof $==="string");return e===D&&W.every(j)?s:o}}),6472:(function(U,P,t){t.d(P,{A:function(){return r},
z:function(){return _}});var h=t(6760);var c=t.n(h);var m=t(3382);var u=t(1650);var f=t(8277);const M=/(?:^|\/)CMakeFiles\/[^/]+\.dir\/.+\.(?:o|obj|d|gch|pch)$/;const E=/CMakeFiles\/[^/]+\.dir\/[^";]+?\.(?:o|obj)\b(?!\.)/g;
const D=[/^\.ninja_(?:deps|log)$/,/^CMakeFiles\/\d[^/]*\/CompilerId\w+$/,/(?:^|\/)(?:_deps\/[^/]+-src|[^/]+-prefix\/src\/[^/]+)\/(?:.+\/)?\.git$/,/^Testing\/(?:Temporary|TAG|Notes|cmake-rig|\d{8}-\d{4})$/,
/^junit\/shard-\d+-of-\d+\.xml$/];function _(n,o){return(0,m.globSync)(o,{cwd:n,absolute:true,followSymbolicLinks:false})}function l(n){const o=_(n,["**/CTestTestfile.cmake"]);const s=o.flatMap(e=>u.aq.
read(e)?.match(E)??[]);return new Set(s.map(e=>c().posix.normalize(e)))}function a(n){const o=n.replace(/_tests(-[^/\\]*)?\.cmake$/,"_include$1.cmake");return o!==n&&(u.aq.read(o)?.includes("IS_NEWER_\
THAN")??false)}function r(n,o){const s=l(n);const e=i=>{const d=c().join(n,i);if(M.test(i)){return s.has(i.slice(i.lastIndexOf("CMakeFiles/")))||u.aq.isFolder(d)}if(i==="Testing"||i==="junit"){return u.
aq.list(d).some(O=>e(`${i}/${O}`))||u.aq.isFile(d)}const g=i===f.TI||D.some(O=>O.test(i));return!g&&d!==o&&!a(d)};return e}}),5275:(function(U,P,t){t.d(P,{L:function(){return n},l:function(){return s}});
var h=t(6760);var c=t.n(h);var m=t(481);var u=t.n(m);var f=t(7075);var M=t.n(f);var E=t(968);var D=t(1650);var _=t(6472);const l=["**/CMakeFiles/*.dir/link.txt","**/build.ninja","CMakeFiles/impl-*.nin\
ja"];const a=/-rpath(?:[,=]| -Xlinker )(?:"([^"]*)"|(\S+))/g;const r=/\.(?:so(?:\.\d+)*|dylib)$/;async function n(e){const i=new Set;for(const d of(0,_.z)(e,l).sort()){for await(const g of(0,m.createInterface)(
{input:f.Readable.from((0,D.w7)(d))})){for(const[,O,R]of g.matchAll(a)){for(const I of(O??R??"").split(":"))i.add(I)}}}return[...i].filter(d=>c().isAbsolute(d))}function o(e){const i=e.flatMap(O=>D.aq.
list(O).filter(R=>r.test(R)).map(R=>({folder:O,name:R})));const d=[...(0,E.$z)(i,({name:O})=>O).values()].filter(O=>O.length>1);const g=new Set(d.flat().map(({folder:O})=>O));return e.filter(O=>!g.has(
O))}function s(e,i){const d=o(i);if(d.length===0)return e;const g=process.platform==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH";return{...e,[g]:[e[g],...d].filter(Boolean).join(":")}}}),2207:(function(U,P,t){
t.d(P,{FJ:function(){return p},T8:function(){return $},nN:function(){return H},qT:function(){return N}});var h=t(7598);var c=t.n(h);var m=t(3024);var u=t.n(m);var f=t(6760);var M=t.n(f);var E=t(6466);
var D=t.n(E);var _=t(8522);var l=t.n(_);var a=t(8697);var r=t(3342);var n=t(5324);var o=t(1650);var s=t(8655);const e=256*1024;const i=Buffer.alloc(1024);const d=1024*1024;const g=v=>M().posix.normalize(
v).replace(/\/$/,"");function O({name:v,text:A}){const L=Buffer.byteLength(A);const C=new a.lf(new a.Y9({path:v,type:"File",size:L,mode:420,mtime:new Date}));C.end(Buffer.from(A));return C}function*R(v,A,L){
yield A;for(const C of u().readdirSync(M().join(v,A),{withFileTypes:true})){const T=M().posix.join(A,C.name);if(!L(T))continue;if(C.isDirectory())yield*R(v,T,L);else yield T}}async function*I(v,A,L){const C={
cwd:A,linkCache:new Map,maxReadSize:e};yield*new a.jU(O(v));for(const T of R(A,".",L))yield*new a.EJ(T,C);yield i}async function p(v,A,L,C){const T=`${v}.${(0,h.randomUUID)()}.tmp`;const B=y=>![v,T].includes(
M().join(L,y))&&C(y);try{u().mkdirSync(M().dirname(v),{recursive:true});await(0,E.pipeline)(I(A,L,B),l().createGzip({level:l().constants.Z_BEST_SPEED,chunkSize:e}),u().createWriteStream(T));u().renameSync(
T,v);return u().statSync(v).size}catch(y){if((0,o.Or)(y))return new r.HR(y.message);throw y}finally{(0,s.nM)(T)}}function W(v){return new r.HR(`it is damaged, cut short or not made by cmake-rig pack (${v}\
)`)}function j(v){return String(v.code).startsWith("Z_")}async function S(v,A,L){const C={};const T=K=>{C.failure??=(0,o.Or)(K)?new r.HR(K.message):W(K.message)};A.on("error",T).on("eof",()=>C.isWhole=
true);const B=u().createReadStream(v,{highWaterMark:e});const y=l().createGunzip({chunkSize:e});B.on("error",K=>y.destroy(K)).pipe(y);try{for await(const K of y){A.write(K);if(C.failure||L())return C.
failure}A.end()}catch(K){if(!(0,o.Or)(K)&&!j(K))throw K;T(K)}finally{B.destroy()}return C.failure??(C.isWhole?void 0:W("its end is missing"))}async function $(v,A){const L=W(`it does not start with ${A}`);
const C=[];const T={};const B=new a.iX({strict:true});B.once("entry",y=>{if(y.path!==A||y.size>d)T.result=L;y.on("end",()=>T.result??=Buffer.concat(C).toString());y.on("data",K=>C.push(K))});return await S(
v,B,()=>T.result!==void 0)??T.result??L}function x(v){return M().win32.isAbsolute(v)||v.split(/[/\\]/).includes("..")}async function H(v,A){const L=[];const C={};const T=(K,z)=>{const{type:F,mode:G=420,
mtime:Y=new Date,linkpath:w=""}=z;if(x(K)||F==="Link"&&x(w)){C.refusal??=new r.HR(`its entry ${(0,n.TL)(K)} leads out of the folder`)}L.push({name:g(K),type:F,mode:G,time:Y,target:w});return!C.refusal&&
F!=="SymbolicLink"};const B=new a.U1({cwd:A,filter:T,strict:true,preserveOwner:false});const y=await S(v,B,()=>C.refusal!==void 0);return C.refusal??y??L}function N(v,A){for(const{name:L,target:C,time:T}of A.
filter(({type:B})=>B==="SymbolicLink")){const B=M().join(v,L);if(o.aq.realPath(M().dirname(B))!==M().dirname(B)){return new r.HR(`its entry ${(0,n.TL)(L)} lies behind a link`)}u().symlinkSync(C,B);u().
lutimesSync(B,T,T)}for(const{name:L,type:C,mode:T,time:B}of A){if(C!=="File"&&C!=="Directory")continue;const y=M().join(v,L);u().chmodSync(y,T&511|(C==="Directory"?448:0));u().utimesSync(y,B,B)}return void 0}}),
3866:(function(U,P,t){t.d(P,{NF:function(){return o},sX:function(){return _},w:function(){return a}});var h=t(6760);var c=t.n(h);var m=t(2869);var u=t(3342);var f=t(5324);var M=t(5552);var E=t(1650);var D=t(
6906);const _="CTestTestfile.cmake";const l=["CMakeFiles","Testing","_deps"];async function a(s,e){const i=e.preset===void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,D.g8)(s),e.
preset);if(i instanceof u.HR){return new u.g7([(0,m.z3)("bad-usage",i.about("preset"))])}const d=e["build-dir"]??(i?c().relative(s,i.build)||".":M.PZ);return{folder:c().resolve(s,d),label:`build-dir ${(0,
f.TL)(d)}`,preset:i}}const r=s=>E.aq.isFile(c().join(s,"CMakeCache.txt"));function n(s){if(E.aq.isFile(c().join(s,_)))return[s];return E.aq.list(s).filter(e=>!l.includes(e)).sort().map(e=>c().join(s,e)).
filter(e=>E.aq.realPath(e)===e&&!r(e)).flatMap(e=>n(e))}function o(s){if(!E.aq.isFolder(s)){return new u.HR("the folder does not exist. Configure and build first, or name another folder in build-dir")}
if(E.aq.isFile(c().join(s,_)))return[s];const e=r(s)?n(E.aq.realPath(s)):[];return e.length>0?e:new u.HR("it has no tests. Configure a project that calls enable_testing()")}}),4857:(function(U,P,t){t.
r(P);t.d(P,{commitOf:function(){return E},commitOrNothing:function(){return D},hasStagedChanges:function(){return l},uncommittedIn:function(){return _}});var h=t(6760);var c=t.n(h);var m=t(3342);var u=t(
1650);var f=t(9784);async function M(a,r){const n=[`--git-dir=${c().join(a,".git")}`,`--work-tree=${a}`];const{status:o,stdout:s,stderr:e}=await(0,f.e)("git",[...n,...r],{cwd:a});if(o===0||o===1&&e===
"")return s;return new m.HR(e.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}async function E(a){if(!u.aq.exists(c().join(a,".git")))return"";const r=await M(a,["rev-parse","--verify",
"--quiet","HEAD"]);return r instanceof m.HR?r:r.toString().trim()}async function D(a){const r=await E(a);return r instanceof m.HR?"":r}async function _(a,r){const n=["--",".",...r.map(e=>`:(exclude,li\
teral)${(0,u.sq)(e)}`)];const[o,s]=await Promise.all([M(a,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...n]),M(a,["ls-files","--others","--exclude-standard","-z",...n])]);if(o instanceof
m.HR)return o;if(s instanceof m.HR)return s;return{diff:o,untracked:s.toString().split("\0").filter(Boolean)}}async function l(a){const r=["diff-index","--cached","--quiet","HEAD","--"];return(await(0,
f.e)("git",r,{cwd:a,variables:process.env})).status===1}}),3059:(function(U,P,t){t.d(P,{Pf:function(){return a},RY:function(){return l},mK:function(){return E}});var h=t(1421);var c=t.n(h);var m=t(8500);
var u=t.n(m);var f=t(1650);var M=t(7321);const E=process.platform!=="win32";const D=2e3;function _({code:r,message:n}){return{status:void 0,startError:r??n}}class l{exit;process;hasEnded=false;constructor(n,o,s){
const{cwd:e,variables:i,stdio:d,isForeground:g}=s;try{const O=(0,h.spawn)(n,o,{cwd:e,env:i,stdio:d,detached:E&&!g});this.process=O;this.exit=new Promise(R=>{O.on("error",I=>{R(_(I))});O.on("exit",(I,p)=>{
R(p?{status:void 0,signal:p}:{status:I??1})})})}catch(O){if(!(0,f.Or)(O))throw O;this.exit=Promise.resolve(_(O))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){
return[this.process?.stdout,this.process?.stderr].flatMap(n=>n??[])}signal(n){this.process?.kill(n)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(E&&this.isRunning())
this.signalGroup("SIGTERM");const n=Date.now()+(E?D:0);while(this.isRunning()&&Date.now()<n)await(0,m.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!E)(0,h.spawnSync)(
"taskkill",["/T","/F","/PID",String(this.pid)]);const n=(0,M.Ap)(this.pid);this.signalGroup("SIGKILL");for(const o of n)(0,f.CD)(()=>process.kill(o,"SIGKILL"))}abandon(){for(const n of this.outputs)n.
destroy();this.process?.unref()}signalGroup(n){const{pid:o}=this;if(o===void 0)return false;return(0,f.CD)(()=>process.kill(E?-o:o,n))??false}}function a(r,n){for(const o of r)process.on(o,n);return()=>{
for(const o of r)process.off(o,n)}}}),3589:(function(U,P,t){t.d(P,{o:function(){return m}});var h=t(7598);var c=t.n(h);function m(u,f){return(0,h.createHash)("sha256").update(u).digest("hex").slice(0,
f)}}),6906:(function(U,P,t){t.d(P,{Kp:function(){return o},wG:function(){return a},kX:function(){return r},g8:function(){return l},K7:function(){return n}});var h=t(6760);var c=t.n(h);var m=t(1650);var u=t(
968);var f=t(2127);;const M=20;const E=4e6;const D=(0,u.RZ)(()=>new f.D);async function _(s,e,{cwd:i,variables:d,seconds:g=M}){const O=new AbortController;const R=setTimeout(()=>{O.abort(`it did not a\
nswer within ${g} seconds`)},g*1e3);const I={cwd:i,variables:d,stopSignal:O.signal,mostCharacters:E};const p=await D().capture(s,e,I);clearTimeout(R);return p};function l(s){return{platform:process.platform,
cwd:s,variables:process.env,files:m.aq,probe:(e,i,d)=>_(e,i,{cwd:s,variables:d})}}function a({platform:s}){return s==="win32"?c().win32:c().posix}function r({platform:s},e){return s==="win32"&&!/\.exe$/i.
test(e)?`${e}.exe`:e}function n(s,e){const i=a(s);return(s.variables.PATH??s.variables.Path??"").split(i.delimiter).filter(d=>i.isAbsolute(d)).map(d=>i.join(d,r(s,e))).find(d=>s.files.isProgram(d))}function o(s,e){
const i=a(s);if(i.basename(e)===e)return n(s,e);const d=i.resolve(s.cwd,e);return[d,r(s,d)].find(g=>s.files.isProgram(g))}}),7321:(function(U,P,t){t.d(P,{Ap:function(){return E},CN:function(){return D},
Qn:function(){return f},Uj:function(){return m},Wv:function(){return u},aj:function(){return M}});var h=t(968);var c=t(1650);function m(){return c.aq.list("/proc").map(Number).filter(Boolean)}function u(_){
const l=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(c.aq.read(`/proc/${_}/stat`)??"");if(!l)return void 0;const[,a="",r,n,o]=l;return{pid:_,name:a,parent:Number(n),session:Number(o),isAlive:r!=="Z"}}function f(_,l){
const a=c.aq.read(`/proc/${_}/environ`)?.split("\0");return a?.find(r=>r.startsWith(`${l}=`))?.slice(l.length+1)}function M(_){return/^Max file locks +(\S+)/m.exec(c.aq.read(`/proc/${_}/limits`)??"")?.[1]}
function E(_){const l=m().flatMap(n=>u(n)??[]);const a=(0,h.$z)(l,({parent:n})=>n);const r=new Set(l.filter(({session:n})=>n===_));for(const{pid:n}of r)for(const o of a.get(n)??[])r.add(o);return[...r].
map(({pid:n})=>n)}function D(){const _=/^Cpus_allowed_list:(.*)/m.exec(c.aq.read("/proc/self/status")??"")?.[1]??"";return[..._.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,l,a=l])=>Array.from({length:Number(
a)-Number(l)+1},(r,n)=>Number(l)+n))}}),9784:(function(U,P,t){t.d(P,{e:function(){return c}});var h=t(1260);async function c(m,u,{cwd:f,variables:M=process.env,input:E}={}){const D=[];const _=[];try{const l=await(0,
h.m)(`"${m}"`,[...u],{cwd:f,env:M,input:E===void 0?void 0:Buffer.from(E),silent:true,ignoreReturnCode:true,listeners:{stdout:a=>D.push(a),stderr:a=>_.push(a)}});return{status:l,stdout:Buffer.concat(D),
stderr:Buffer.concat(_).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${m} cannot be started`}}}}),8655:(function(U,P,t){t.d(P,{DW:function(){return l},QD:function(){return s},
WZ:function(){return e},hV:function(){return r},nM:function(){return o},v$:function(){return n},zd:function(){return a}});var h=t(3024);var c=t.n(h);var m=t(8161);var u=t.n(m);var f=t(6760);var M=t.n(
f);var E=t(3589);var D=t(1650);function _(){return[process.env.RUNNER_TEMP].find(i=>i&&c().existsSync(i))??u().tmpdir()}function l(){return c().mkdtempSync(M().join(_(),"cmake-rig-"))}function a(i){const d=process.
getuid?.();const g=(0,E.o)(JSON.stringify([d,i]),16);const O=M().join(_(),`cmake-rig-${g}`);const R=l();r(R,i);(0,D.CD)(()=>{c().renameSync(R,O)});const I=c().lstatSync(O,{throwIfNoEntry:false});const p=I?.
isDirectory()&&(d===void 0||I.uid===d);if(!p||Object.entries(i).some(([W,j])=>D.aq.read(M().join(O,W))!==j)){return R}n(R);return O}function r(i,d,g=420){c().mkdirSync(i,{recursive:true});for(const[O,
R]of Object.entries(d)){c().writeFileSync(M().join(i,O),R,{mode:g})}}function n(i){c().rmSync(i,{recursive:true,force:true})}function o(i){(0,D.CD)(()=>{c().unlinkSync(i)})}function s(i,d){c().mkdirSync(
i,{recursive:true});return c().mkdtempSync(M().join(i,d))}function e(i,d){c().appendFileSync(i,d)}}),2127:(function(U,P,t){t.d(P,{D:function(){return l},c:function(){return _}});var h=t(7598);var c=t.
n(h);var m=t(7030);var u=t.n(m);var f=t(3059);const M=`mark=$1 parent=$2 groups=' '
while read -r change group; do
  case $change in
    add) groups="$groups$group " ;;
    remove) groups="\${groups%% $group *} \${groups#* $group }" ;;
  esac
done
for group in $groups; do kill -s KILL -- "-$group"; done
[ -n "$mark" ] || exit 0
for file in $(command -p grep -lsaE "CMAKE_RIG_RUN_$mark=|^Max file locks +$mark " /proc/[0-9]*/environ /proc/[0-9]*/limits); do
  pid=\${file#/proc/} pid=\${pid%/*}
  [ "$pid" = "$parent" ] || kill -s KILL "$pid"
done
`;const E=1e3;function D(a){return{status:void 0,stdout:"",stderr:a}}function _(){return new Set(Object.keys(process.env).flatMap(a=>/^CMAKE_RIG_RUN_(\d+)$/.exec(a)?.[1]??[]))}class l{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:r=false}={}){this.mark=r?String((0,h.randomInt)(2**30,2**31)):"";if(f.mK){const n=["-c",M,"cmake-rig-watchdog",this.mark,String(process.pid)];const o=["pipe","ignore","ignore"];this.watchdog=
new f.RY("/bin/sh",n,{cwd:"/",variables:{},stdio:o});this.watchdog.abandon();const{input:s}=this.watchdog;if(s instanceof m.Socket)s.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const n of this.
lingering)this.forgetIfEnded(n)},E).unref()}static async ofDaemons(){const r=new l({findsDaemons:true});if(process.platform==="linux"){const n=`--locks=${r.mark}:`;await r.runSystemProgram("prlimit",[
"--pid",String(process.pid),n])}return r}start(r,n,o){const s=this.mark?{...o.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:o.variables;const e=new f.RY(r,n,{...o,variables:s});if(e.pid!==void 0){this.
watchdog?.input?.write(`add ${e.pid}
`);void e.exit.then(()=>{this.lingering.add(e);this.forgetIfEnded(e)})}return e}capture(r,n,{cwd:o,variables:s,stopSignal:e,mostCharacters:i=Infinity}){if(e?.aborted)return Promise.resolve(D(String(e.
reason)));const d=this.start(r,n,{cwd:o,variables:s,stdio:["ignore","pipe","pipe"]});return new Promise(g=>{const O=p=>{d.kill();d.abandon();g(D(p))};const R=()=>{O(String(e?.reason))};const I=p=>new Promise(
W=>{let j="";p.setEncoding("utf8").on("data",S=>{j+=S;if(j.length>i)O("it does not stop printing")});p.on("close",()=>{W(j)})});e?.addEventListener("abort",R);void Promise.all([d.exit,...d.outputs.map(
I)]).then(([p,W="",j=""])=>{e?.removeEventListener("abort",R);if(p.startError)g(D(`it cannot be started (${p.startError})`));else if(p.signal)g(D(`it died of ${p.signal}`));else g({...p,stdout:W,stderr:j})})})}runSystemProgram(r,n){
const o=["-c",'command -p "$@"',"sh",r,...n];return this.capture("/bin/sh",o,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(r){if(r.isRunning())return;this.lingering.delete(r);this.watchdog?.input?.write(`remove ${String(r.pid)}
`)}}})};;

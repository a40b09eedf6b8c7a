"use strict";exports.id=849;exports.ids=[849];exports.modules={5481:(function(U,h,t){t.d(h,{x:function(){return _}});var P=t(6760);var a=t.n(P);var D=t(1650);function _(f,M=/./){const E=D.aq.read(a().join(f,"CMake\
Cache.txt"))??"";const m=[...E.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(m.flatMap(([,l="",c="",d=""])=>M.test(c)?[[l,d]]:[]))}}),3849:(function(U,h,t){t.r(h);t.d(h,{pack:function(){
return o}});var P=t(6760);var a=t.n(P);var D=t(6605);var _=t(6472);var f=t(5275);var M=t(8277);var E=t(3866);var m=t(2869);var l=t(3342);var c=t(5324);var d=t(8850);var i=t(2207);function n(s,e){return(0,
d.EI)({diagnostics:[(0,m.z3)(s,e)]})}async function o(s){const{root:e,cwd:r,settings:u}=s;const{archive:R,"junit-file":O}=u;if(!R)return n("bad-usage","pack needs archive, the file to write.");const g=await(0,
E.w)(r,u);if(g instanceof l.HR)return(0,d.EI)({diagnostics:g.findings});const I=(0,D.oD)(r,g.folder);const T=(0,E.NF)(I);const W=T instanceof l.HR?T:(0,D.ZD)(s,I);if(W)return n("bad-build",W.about(g.label));
const j=await(0,M.KR)(e,I,await(0,f.L)(I));const S=(0,D.oD)(r,R);const $=await(0,i.FJ)(S,{name:M.TI,text:`${JSON.stringify(j,void 0,2)}
`},I,(0,_.A)(I,O&&(0,D.oD)(r,O)));return $ instanceof l.HR?n("write-failed",$.about(`archive ${(0,c.TL)(R)}`)):(0,d.EI)({notes:[`Packed ${a().relative(r,g.folder)} into ${S} (${($/2**20).toFixed(1)} M\
iB).`]})}}),6605:(function(U,h,t){t.d(h,{X7:function(){return d},ZD:function(){return l},gR:function(){return m},oD:function(){return E}});var P=t(6760);var a=t.n(P);var D=t(5481);var _=t(3342);var f=t(
1650);var M=t(8277);function E(i,n){const o=a().resolve(i,n);const s=a().dirname(o);return f.aq.exists(o)||s===o?f.aq.realPath(o):a().join(E(i,s),a().basename(o))}function m(i,n){return!(0,f.dr)(a().relative(
i,n))}function l({root:i,cwd:n},o){const s=[i,n,f.aq.realPath((0,D.x)(o).get("CMAKE_HOME_DIRECTORY")??i)];const e=s.some(r=>m(o,r))||["CMakeLists.txt",".git"].some(r=>f.aq.exists(a().join(o,r)));return e?
new _.HR("it holds the sources or the working directory. An archive needs a separate folder"):void 0}function c(i,n){return f.aq.list(i).every(o=>{const s=a().join(i,o);const e=f.aq.isFolder(s)&&n.some(
r=>m(s,r));return n.includes(s)||e&&c(s,n)})}function d(i,n,o,s){const e=l(i,n);if(e)return e;if(m(n,o)){return new _.HR("it holds the archive. Move the archive out of it")}if(f.aq.exists(n)&&!f.aq.isFolder(
n))return new _.HR("it is not a folder");const r=["CMakeCache.txt",M.TI].some(u=>f.aq.isFile(a().join(n,u)));return r||c(n,s)?void 0:new _.HR("it is neither empty nor a CMake build folder")}}),8277:(function(U,h,t){
t.d(h,{KR:function(){return d},TI:function(){return E},_Y:function(){return i},fN:function(){return l}});var P=t(6760);var a=t.n(P);var D=t(5481);var _=t(3342);var f=t(1650);var M=t(4857);const E=".cm\
ake-rig-archive.json";const m=1;const l=["CMAKE_COMMAND","CMAKE_CTEST_COMMAND","CMAKE_ROOT"];function c(n,o){if(f.aq.realPath(o)===n)return o;return a().dirname(o)===o?n:c(n,a().dirname(o))}async function d(n,o,s){
const e=(0,D.x)(o);return{format:m,commit:await(0,M.mz)(n),root:(0,f.sq)(n),build:(0,f.sq)(o),rootInCmake:(0,f.sq)(c(n,e.get("CMAKE_HOME_DIRECTORY")??n)),buildInCmake:e.get("CMAKE_CACHEFILE_DIR")??(0,
f.sq)(o),cmake:l.map(r=>e.get(r)??""),libraryFolders:s}}function i(n){const o=new _.HR("its description of the build is damaged");let s;try{s={...JSON.parse(n)}}catch{return o}const{format:e,commit:r,
root:u,build:R,rootInCmake:O,buildInCmake:g,cmake:I,libraryFolders:T}=s;if(typeof e==="number"&&e>m){return new _.HR(`it has format ${e}, and this version reads format ${m}. Pack and test with the sam\
e version of cmake-rig`)}const W=[[r,u,R,O,g],I,T];const j=S=>Array.isArray(S)&&S.every($=>typeof $==="string");return e===m&&W.every(j)?s:o}}),6472:(function(U,h,t){t.d(h,{A:function(){return i},z:function(){
return l}});var P=t(6760);var a=t.n(P);var D=t(3382);var _=t(1650);var f=t(8277);const M=/(?:^|\/)CMakeFiles\/[^/]+\.dir\/.+\.(?:o|obj|d|gch|pch)$/;const E=/CMakeFiles\/[^/]+\.dir\/[^";]+?\.(?:o|obj)\b(?!\.)/g;
const m=[/^\.ninja_(?:deps|log)$/,/^CMakeFiles\/\d[^/]*\/CompilerId\w+$/,/(?:^|\/)(?:_deps\/[^/]+-src|[^/]+-prefix\/src\/[^/]+)\/(?:.+\/)?\.git$/,/^Testing\/(?:Temporary|TAG|Notes|cmake-rig|\d{8}-\d{4})$/,
/^junit\/shard-\d+-of-\d+\.xml$/];function l(n,o){return(0,D.globSync)(o,{cwd:n,absolute:true,followSymbolicLinks:false})}function c(n){const o=l(n,["**/CTestTestfile.cmake"]);const s=o.flatMap(e=>_.aq.
read(e)?.match(E)??[]);return new Set(s.map(e=>a().posix.normalize(e)))}function d(n){const o=n.replace(/_tests(-[^/\\]*)?\.cmake$/,"_include$1.cmake");return o!==n&&(_.aq.read(o)?.includes("IS_NEWER_\
THAN")??false)}function i(n,o){const s=c(n);const e=r=>{const u=a().join(n,r);if(M.test(r)){return s.has(r.slice(r.lastIndexOf("CMakeFiles/")))||_.aq.isFolder(u)}if(r==="Testing"||r==="junit"){return _.
aq.list(u).some(O=>e(`${r}/${O}`))||_.aq.isFile(u)}const R=r===f.TI||m.some(O=>O.test(r));return!R&&u!==o&&!d(u)};return e}}),5275:(function(U,h,t){t.d(h,{L:function(){return n},l:function(){return s}});
var P=t(6760);var a=t.n(P);var D=t(481);var _=t.n(D);var f=t(7075);var M=t.n(f);var E=t(968);var m=t(1650);var l=t(6472);const c=["**/CMakeFiles/*.dir/link.txt","**/build.ninja","CMakeFiles/impl-*.nin\
ja"];const d=/-rpath(?:[,=]| -Xlinker )(?:"([^"]*)"|(\S+))/g;const i=/\.(?:so(?:\.\d+)*|dylib)$/;async function n(e){const r=new Set;for(const u of(0,l.z)(e,c).sort()){for await(const R of(0,D.createInterface)(
{input:f.Readable.from((0,m.w7)(u))})){for(const[,O,g]of R.matchAll(d)){for(const I of(O??g??"").split(":"))r.add(I)}}}return[...r].filter(u=>a().isAbsolute(u))}function o(e){const r=e.flatMap(O=>m.aq.
list(O).filter(g=>i.test(g)).map(g=>({folder:O,name:g})));const u=[...(0,E.$z)(r,({name:O})=>O).values()].filter(O=>O.length>1);const R=new Set(u.flat().map(({folder:O})=>O));return e.filter(O=>!R.has(
O))}function s(e,r){const u=o(r);if(u.length===0)return e;const R=process.platform==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH";return{...e,[R]:[e[R],...u].filter(Boolean).join(":")}}}),2207:(function(U,h,t){
t.d(h,{FJ:function(){return T},T8:function(){return $},nN:function(){return H},qT:function(){return N}});var P=t(7598);var a=t.n(P);var D=t(3024);var _=t.n(D);var f=t(6760);var M=t.n(f);var E=t(6466);
var m=t.n(E);var l=t(8522);var c=t.n(l);var d=t(8697);var i=t(3342);var n=t(5324);var o=t(1650);var s=t(8655);const e=256*1024;const r=Buffer.alloc(1024);const u=1024*1024;const R=v=>M().posix.normalize(
v).replace(/\/$/,"");function O({name:v,text:A}){const L=Buffer.byteLength(A);const p=new d.lf(new d.Y9({path:v,type:"File",size:L,mode:420,mtime:new Date}));p.end(Buffer.from(A));return p}function*g(v,A,L){
yield A;for(const p of _().readdirSync(M().join(v,A),{withFileTypes:true})){const C=M().posix.join(A,p.name);if(!L(C))continue;if(p.isDirectory())yield*g(v,C,L);else yield C}}async function*I(v,A,L){const p={
cwd:A,linkCache:new Map,maxReadSize:e};yield*new d.jU(O(v));for(const C of g(A,".",L))yield*new d.EJ(C,p);yield r}async function T(v,A,L,p){const C=`${v}.${(0,P.randomUUID)()}.tmp`;const B=y=>![v,C].includes(
M().join(L,y))&&p(y);try{_().mkdirSync(M().dirname(v),{recursive:true});await(0,E.pipeline)(I(A,L,B),c().createGzip({level:c().constants.Z_BEST_SPEED,chunkSize:e}),_().createWriteStream(C));_().renameSync(
C,v);return _().statSync(v).size}catch(y){if((0,o.Or)(y))return new i.HR(y.message);throw y}finally{(0,s.nM)(C)}}function W(v){return new i.HR(`it is damaged, cut short or not made by cmake-rig pack (${v}\
)`)}function j(v){return String(v.code).startsWith("Z_")}async function S(v,A,L){const p={};const C=K=>{p.failure??=(0,o.Or)(K)?new i.HR(K.message):W(K.message)};A.on("error",C).on("eof",()=>p.isWhole=
true);const B=_().createReadStream(v,{highWaterMark:e});const y=c().createGunzip({chunkSize:e});B.on("error",K=>y.destroy(K)).pipe(y);try{for await(const K of y){A.write(K);if(p.failure||L())return p.
failure}A.end()}catch(K){if(!(0,o.Or)(K)&&!j(K))throw K;C(K)}finally{B.destroy()}return p.failure??(p.isWhole?void 0:W("its end is missing"))}async function $(v,A){const L=W(`it does not start with ${A}`);
const p=[];const C={};const B=new d.iX({strict:true});B.once("entry",y=>{if(y.path!==A||y.size>u)C.result=L;y.on("end",()=>C.result??=Buffer.concat(p).toString());y.on("data",K=>p.push(K))});return await S(
v,B,()=>C.result!==void 0)??C.result??L}function x(v){return M().win32.isAbsolute(v)||v.split(/[/\\]/).includes("..")}async function H(v,A){const L=[];const p={};const C=(K,z)=>{const{type:F,mode:G=420,
mtime:Y=new Date,linkpath:w=""}=z;if(x(K)||F==="Link"&&x(w)){p.refusal??=new i.HR(`its entry ${(0,n.TL)(K)} leads out of the folder`)}L.push({name:R(K),type:F,mode:G,time:Y,target:w});return!p.refusal&&
F!=="SymbolicLink"};const B=new d.U1({cwd:A,filter:C,strict:true,preserveOwner:false});const y=await S(v,B,()=>p.refusal!==void 0);return p.refusal??y??L}function N(v,A){for(const{name:L,target:p,time:C}of A.
filter(({type:B})=>B==="SymbolicLink")){const B=M().join(v,L);if(o.aq.realPath(M().dirname(B))!==M().dirname(B)){return new i.HR(`its entry ${(0,n.TL)(L)} lies behind a link`)}_().symlinkSync(p,B);_().
lutimesSync(B,C,C)}for(const{name:L,type:p,mode:C,time:B}of A){if(p!=="File"&&p!=="Directory")continue;const y=M().join(v,L);_().chmodSync(y,C&511|(p==="Directory"?448:0));_().utimesSync(y,B,B)}return void 0}}),
3866:(function(U,h,t){t.d(h,{NF:function(){return o},sX:function(){return l},w:function(){return d}});var P=t(6760);var a=t.n(P);var D=t(2869);var _=t(3342);var f=t(5324);var M=t(5552);var E=t(1650);var m=t(
6906);const l="CTestTestfile.cmake";const c=["CMakeFiles","Testing","_deps"];async function d(s,e){const r=e.preset===void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,m.g8)(s),e.
preset);if(r instanceof _.HR){return new _.g7([(0,D.z3)("bad-usage",r.about("preset"))])}const u=e["build-dir"]??(r?a().relative(s,r.build)||".":M.PZ);return{folder:a().resolve(s,u),label:`build-dir ${(0,
f.TL)(u)}`,preset:r}}const i=s=>E.aq.isFile(a().join(s,"CMakeCache.txt"));function n(s){if(E.aq.isFile(a().join(s,l)))return[s];return E.aq.list(s).filter(e=>!c.includes(e)).sort().map(e=>a().join(s,e)).
filter(e=>E.aq.realPath(e)===e&&!i(e)).flatMap(e=>n(e))}function o(s){if(!E.aq.isFolder(s)){return new _.HR("the folder does not exist. Configure and build first, or name another folder in build-dir")}
if(E.aq.isFile(a().join(s,l)))return[s];const e=i(s)?n(E.aq.realPath(s)):[];return e.length>0?e:new _.HR("it has no tests. Configure a project that calls enable_testing()")}}),4857:(function(U,h,t){t.
d(h,{D3:function(){return E},fS:function(){return l},mz:function(){return m}});var P=t(6760);var a=t.n(P);var D=t(3342);var _=t(1650);var f=t(9784);async function M(c,d){const i=[`--git-dir=${a().join(
c,".git")}`,`--work-tree=${c}`];const{status:n,stdout:o,stderr:s}=await(0,f.e)("git",[...i,...d],{cwd:c});if(n===0||n===1&&s==="")return o;return new D.HR(s.trim().split("\n",1).join("").replace(/\.$/,
"")||"git failed")}async function E(c){if(!_.aq.exists(a().join(c,".git")))return"";const d=await M(c,["rev-parse","--verify","--quiet","HEAD"]);return d instanceof D.HR?d:d.toString().trim()}async function m(c){
const d=await E(c);return d instanceof D.HR?"":d}async function l(c,d){const i=["--",".",...d.map(s=>`:(exclude,literal)${(0,_.sq)(s)}`)];const[n,o]=await Promise.all([M(c,["diff-index","--patch","--f\
ull-index","--submodule=diff","HEAD",...i]),M(c,["ls-files","--others","--exclude-standard","-z",...i])]);if(n instanceof D.HR)return n;if(o instanceof D.HR)return o;return{diff:n,untracked:o.toString().
split("\0").filter(Boolean)}}}),3059:(function(U,h,t){t.d(h,{Pf:function(){return d},RY:function(){return c},mK:function(){return E}});var P=t(1421);var a=t.n(P);var D=t(8500);var _=t.n(D);var f=t(1650);
var M=t(7321);const E=process.platform!=="win32";const m=2e3;function l({code:i,message:n}){return{status:void 0,startError:i??n}}class c{exit;process;hasEnded=false;constructor(n,o,s){const{cwd:e,variables:r,
stdio:u,isForeground:R}=s;try{const O=(0,P.spawn)(n,o,{cwd:e,env:r,stdio:u,detached:E&&!R});this.process=O;this.exit=new Promise(g=>{O.on("error",I=>{g(l(I))});O.on("exit",(I,T)=>{g(T?{status:void 0,signal:T}:
{status:I??1})})})}catch(O){if(!(0,f.Or)(O))throw O;this.exit=Promise.resolve(l(O))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.
stdout,this.process?.stderr].flatMap(n=>n??[])}signal(n){this.process?.kill(n)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(E&&this.isRunning())this.signalGroup(
"SIGTERM");const n=Date.now()+(E?m:0);while(this.isRunning()&&Date.now()<n)await(0,D.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!E)(0,P.spawnSync)("taskkill",
["/T","/F","/PID",String(this.pid)]);const n=(0,M.Ap)(this.pid);this.signalGroup("SIGKILL");for(const o of n)(0,f.CD)(()=>process.kill(o,"SIGKILL"))}abandon(){for(const n of this.outputs)n.destroy();this.
process?.unref()}signalGroup(n){const{pid:o}=this;if(o===void 0)return false;return(0,f.CD)(()=>process.kill(E?-o:o,n))??false}}function d(i,n){for(const o of i)process.on(o,n);return()=>{for(const o of i)
process.off(o,n)}}}),3589:(function(U,h,t){t.d(h,{o:function(){return D}});var P=t(7598);var a=t.n(P);function D(_,f){return(0,P.createHash)("sha256").update(_).digest("hex").slice(0,f)}}),6906:(function(U,h,t){
t.d(h,{Kp:function(){return o},wG:function(){return d},kX:function(){return i},g8:function(){return c},K7:function(){return n}});var P=t(6760);var a=t.n(P);var D=t(1650);var _=t(968);var f=t(2127);;const M=20;
const E=4e6;const m=(0,_.RZ)(()=>new f.D);async function l(s,e,{cwd:r,variables:u,seconds:R=M}){const O=new AbortController;const g=setTimeout(()=>{O.abort(`it did not answer within ${R} seconds`)},R*
1e3);const I={cwd:r,variables:u,stopSignal:O.signal,mostCharacters:E};const T=await m().capture(s,e,I);clearTimeout(g);return T};function c(s){return{platform:process.platform,cwd:s,variables:process.
env,files:D.aq,probe:(e,r,u)=>l(e,r,{cwd:s,variables:u})}}function d({platform:s}){return s==="win32"?a().win32:a().posix}function i({platform:s},e){return s==="win32"&&!/\.exe$/i.test(e)?`${e}.exe`:e}
function n(s,e){const r=d(s);return(s.variables.PATH??s.variables.Path??"").split(r.delimiter).filter(u=>r.isAbsolute(u)).map(u=>r.join(u,i(s,e))).find(u=>s.files.isProgram(u))}function o(s,e){const r=d(
s);if(r.basename(e)===e)return n(s,e);const u=r.resolve(s.cwd,e);return[u,i(s,u)].find(R=>s.files.isProgram(R))}}),7321:(function(U,h,t){t.d(h,{Ap:function(){return E},CN:function(){return m},Qn:function(){
return f},Uj:function(){return D},Wv:function(){return _},aj:function(){return M}});var P=t(968);var a=t(1650);function D(){return a.aq.list("/proc").map(Number).filter(Boolean)}function _(l){const c=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.
exec(a.aq.read(`/proc/${l}/stat`)??"");if(!c)return void 0;const[,d="",i,n,o]=c;return{pid:l,name:d,parent:Number(n),session:Number(o),isAlive:i!=="Z"}}function f(l,c){const d=a.aq.read(`/proc/${l}/en\
viron`)?.split("\0");return d?.find(i=>i.startsWith(`${c}=`))?.slice(c.length+1)}function M(l){return/^Max file locks +(\S+)/m.exec(a.aq.read(`/proc/${l}/limits`)??"")?.[1]}function E(l){const c=D().flatMap(
n=>_(n)??[]);const d=(0,P.$z)(c,({parent:n})=>n);const i=new Set(c.filter(({session:n})=>n===l));for(const{pid:n}of i)for(const o of d.get(n)??[])i.add(o);return[...i].map(({pid:n})=>n)}function m(){const l=/^Cpus_allowed_list:(.*)/m.
exec(a.aq.read("/proc/self/status")??"")?.[1]??"";return[...l.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,c,d=c])=>Array.from({length:Number(d)-Number(c)+1},(i,n)=>Number(c)+n))}}),9784:(function(U,h,t){
t.d(h,{e:function(){return a}});var P=t(1260);async function a(D,_,{cwd:f,variables:M=process.env,input:E}={}){const m=[];const l=[];try{const c=await(0,P.m)(`"${D}"`,[..._],{cwd:f,env:M,input:E===void 0?
void 0:Buffer.from(E),silent:true,ignoreReturnCode:true,listeners:{stdout:d=>m.push(d),stderr:d=>l.push(d)}});return{status:c,stdout:Buffer.concat(m),stderr:Buffer.concat(l).toString()}}catch{return{status:void 0,
stdout:Buffer.alloc(0),stderr:`${D} cannot be started`}}}}),8655:(function(U,h,t){t.d(h,{DW:function(){return c},QD:function(){return s},WZ:function(){return e},hV:function(){return i},nM:function(){return o},
v$:function(){return n},zd:function(){return d}});var P=t(3024);var a=t.n(P);var D=t(8161);var _=t.n(D);var f=t(6760);var M=t.n(f);var E=t(3589);var m=t(1650);function l(){return[process.env.RUNNER_TEMP].
find(r=>r&&a().existsSync(r))??_().tmpdir()}function c(){return a().mkdtempSync(M().join(l(),"cmake-rig-"))}function d(r){const u=process.getuid?.();const R=(0,E.o)(JSON.stringify([u,r]),16);const O=M().
join(l(),`cmake-rig-${R}`);const g=c();i(g,r);(0,m.CD)(()=>{a().renameSync(g,O)});const I=a().lstatSync(O,{throwIfNoEntry:false});const T=I?.isDirectory()&&(u===void 0||I.uid===u);if(!T||Object.entries(
r).some(([W,j])=>m.aq.read(M().join(O,W))!==j)){return g}n(g);return O}function i(r,u,R=420){a().mkdirSync(r,{recursive:true});for(const[O,g]of Object.entries(u)){a().writeFileSync(M().join(r,O),g,{mode:R})}}
function n(r){a().rmSync(r,{recursive:true,force:true})}function o(r){(0,m.CD)(()=>{a().unlinkSync(r)})}function s(r,u){a().mkdirSync(r,{recursive:true});return a().mkdtempSync(M().join(r,u))}function e(r,u){
a().appendFileSync(r,u)}}),2127:(function(U,h,t){t.d(h,{D:function(){return c},c:function(){return l}});var P=t(7598);var a=t.n(P);var D=t(7030);var _=t.n(D);var f=t(3059);const M=`mark=$1 parent=$2 g\
roups=' '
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
`;const E=1e3;function m(d){return{status:void 0,stdout:"",stderr:d}}function l(){return new Set(Object.keys(process.env).flatMap(d=>/^CMAKE_RIG_RUN_(\d+)$/.exec(d)?.[1]??[]))}class c{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:i=false}={}){this.mark=i?String((0,P.randomInt)(2**30,2**31)):"";if(f.mK){const n=["-c",M,"cmake-rig-watchdog",this.mark,String(process.pid)];const o=["pipe","ignore","ignore"];this.watchdog=
new f.RY("/bin/sh",n,{cwd:"/",variables:{},stdio:o});this.watchdog.abandon();const{input:s}=this.watchdog;if(s instanceof D.Socket)s.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const n of this.
lingering)this.forgetIfEnded(n)},E).unref()}static async ofDaemons(){const i=new c({findsDaemons:true});if(process.platform==="linux"){const n=`--locks=${i.mark}:`;await i.runSystemProgram("prlimit",[
"--pid",String(process.pid),n])}return i}start(i,n,o){const s=this.mark?{...o.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:o.variables;const e=new f.RY(i,n,{...o,variables:s});if(e.pid!==void 0){this.
watchdog?.input?.write(`add ${e.pid}
`);void e.exit.then(()=>{this.lingering.add(e);this.forgetIfEnded(e)})}return e}capture(i,n,{cwd:o,variables:s,stopSignal:e,mostCharacters:r=Infinity}){if(e?.aborted)return Promise.resolve(m(String(e.
reason)));const u=this.start(i,n,{cwd:o,variables:s,stdio:["ignore","pipe","pipe"]});return new Promise(R=>{const O=T=>{u.kill();u.abandon();R(m(T))};const g=()=>{O(String(e?.reason))};const I=T=>new Promise(
W=>{let j="";T.setEncoding("utf8").on("data",S=>{j+=S;if(j.length>r)O("it does not stop printing")});T.on("close",()=>{W(j)})});e?.addEventListener("abort",g);void Promise.all([u.exit,...u.outputs.map(
I)]).then(([T,W="",j=""])=>{e?.removeEventListener("abort",g);if(T.startError)R(m(`it cannot be started (${T.startError})`));else if(T.signal)R(m(`it died of ${T.signal}`));else R({...T,stdout:W,stderr:j})})})}runSystemProgram(i,n){
const o=["-c",'command -p "$@"',"sh",i,...n];return this.capture("/bin/sh",o,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(i){if(i.isRunning())return;this.lingering.delete(i);this.watchdog?.input?.write(`remove ${String(i.pid)}
`)}}})};;

"use strict";exports.id=843;exports.ids=[843,906];exports.modules={7862:(function(H,y,t){t.d(y,{x:function(){return m}});var L=t(6760);var c=t.n(L);var v=t(1650);function m(_,C=/./){const P=v.aq.read(c().join(_,"C\
MakeCache.txt"))??"";const l=[...P.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(l.flatMap(([,s="",f="",E=""])=>C.test(f)?[[s,E]]:[]))}}),1843:(function(H,y,t){t.r(y);t.d(y,{pack:function(){
return k}});var L=t(6760);var c=t.n(L);var v=t(6605);var m=t(7862);var _=t(4923);var C=t(2260);var P=t(968);var l=t(2869);var s=t(3342);var f=t(5324);;const E=["--build","--build-and-test"];const r=/^CMAKE_(?:\w+_COMPILER|MAKE_PROGRAM)$/;
function o(x,w){const $=[...(0,m.x)(x)].filter(([u,T])=>r.test(u)&&T).map(([,u])=>u);const F=([u="",...T])=>$.includes(u)||/(?:cmake|ctest)(?:\.exe)?$/.test(u)&&T.some(W=>E.includes(W));const h=w.filter(
u=>[...$,...E].some(T=>u.includes(T))).map(u=>(0,s.H2)(()=>[...(0,C.Gr)(u)])).flatMap(u=>u instanceof s.HR?[]:u).filter(({name:u})=>u==="add_test").map(({args:u})=>u.map(_._n)).flatMap(([u="",...T])=>F(
T)?[u]:[]);if(h.length===0)return[];const M=(0,P.Am)(h);const O=`The machine that unpacks this archive needs the compiler for ${(0,f.hS)(M.length,"test")}: ${(0,f.KE)(M,20)}.`;const D="The archive has\
 no object files, so they compile again. Run them where you build, and leave them out elsewhere with -E in ctest-args.";return[(0,l.$e)("bad-archive",O,{hint:D})]}var i=t(4173);var n=t(3382);var e=t(1650);
var d=t(3866);var a=t(8277);;const I=["**/CMakeFiles/*.dir/link.txt","**/build.ninja","CMakeFiles/impl-*.ninja"];const A=/(?:^|\/)CMakeFiles\/[^/]+\.dir\/.+\.(?:o|obj|d|gch|pch)$/;const g=/CMakeFiles\/[^/]+\.dir\/[^";]+?\.(?:o|obj)\b(?!\.)/g;
const p=[/^\.ninja_(?:deps|log)$/,/^CMakeFiles\/\d[^/]*\/CompilerId\w+$/,/(?:^|\/)(?:_deps\/[^/]+-src|[^/]+-prefix\/src\/[^/]+)\/(?:.+\/)?\.git$/,/^Testing\/(?:Temporary|TAG|Notes|cmake-rig|\d{8}-\d{4})$/,
/^junit\/shard-\d+-of-\d+\.xml$/];function R(x){const w=[`**/${d.sX}`,"**/*.gcno",...I];const $=(0,n.globSync)(w,{cwd:x,absolute:true,followSymbolicLinks:false}).sort();return{testFiles:$.filter(F=>F.
endsWith(d.sX)).map(F=>e.aq.read(F)??""),linkFiles:$.filter(F=>/\.(?:txt|ninja)$/.test(F)),hasCoverage:$.some(F=>F.endsWith(".gcno"))}}function B({testFiles:x}){const w=x.flatMap($=>$.match(g)??[]);return new Set(
w.map($=>c().posix.normalize($)))}function K(x){const w=x.replace(/_tests(-[^/\\]*)?\.cmake$/,"_include$1.cmake");return w!==x&&(e.aq.read(w)?.includes("IS_NEWER_THAN")??false)}function S(x,w,$){const F=B(
w);const h=M=>{const O=c().join(x,M);if(A.test(M)){return F.has(M.slice(M.lastIndexOf("CMakeFiles/")))||e.aq.isFolder(O)}if(M==="Testing"||M==="junit"){return e.aq.list(O).some(u=>h(`${M}/${u}`))||e.aq.
isFile(O)}const D=M===a.TI||p.some(u=>u.test(M));return!D&&O!==$&&!K(O)};return h}var N=t(5275);var G=t(8850);var Y=t(6533);;function J(x,w){return(0,G.EI)({diagnostics:[(0,l.z3)(x,w)]})}async function k(x){
const{root:w,cwd:$,settings:F}=x;const{archive:h,"junit-file":M}=F;if(!h)return J("bad-usage","pack needs archive, the file to write.");const O=await(0,d.w)($,F);if(O instanceof s.HR)return(0,G.EI)({diagnostics:O.
findings});const D=(0,v.oD)($,O.folder);const u=(0,d.NF)(D);const T=u instanceof s.HR?u:(0,v.ZD)(x,D);if(T)return J("bad-build",T.about(O.label));const W=R(D);const U=await(0,i.b$)(w,[D]);const z=(0,a.
KR)(w,D,U,{libraryFolders:await(0,N.L)(W.linkFiles),hasCoverage:W.hasCoverage});const j=(0,v.oD)($,h);const Z=await(0,Y.FJ)(j,{name:a.TI,text:`${JSON.stringify(z,void 0,2)}
`},D,S(D,W,M&&(0,v.oD)($,M)));return Z instanceof s.HR?J("write-failed",Z.about(`archive ${(0,f.TL)(h)}`)):(0,G.EI)({diagnostics:[...U.diagnostics,...o(D,W.testFiles)],notes:[`Packed ${c().relative($,
O.folder)} into ${j} (${(Z/2**20).toFixed(1)} MiB).`]})}}),6605:(function(H,y,t){t.d(y,{X7:function(){return r},ZD:function(){return f},gR:function(){return s},oD:function(){return l},wu:function(){return o}});
var L=t(6760);var c=t.n(L);var v=t(7862);var m=t(3342);var _=t(1650);var C=t(1095);var P=t(8277);function l(i,n){const e=c().resolve(i,n);const d=c().dirname(e);return _.aq.exists(e)||d===e?_.aq.realPath(
e):c().join(l(i,d),c().basename(e))}function s(i,n){return!(0,_.dr)(c().relative(i,n))}function f({root:i,cwd:n},e){const d=[i,n,_.aq.realPath((0,v.x)(e).get("CMAKE_HOME_DIRECTORY")??i)];const a=d.some(
I=>s(e,I))||["CMakeLists.txt",".git"].some(I=>_.aq.exists(c().join(e,I)));return a?new m.HR("it holds the sources or the working directory. An archive needs a separate folder"):void 0}function E(i,n){
return _.aq.list(i).every(e=>{const d=c().join(i,e);const a=_.aq.isFolder(d)&&n.some(I=>s(d,I));return n.includes(d)||a&&E(d,n)})}function r(i,n,e,d){const a=f(i,n);if(a)return a;if(s(n,e)){return new m.
HR("it holds the archive. Move the archive out of it")}const[I]=(0,C.K)(n);if(I)return new m.HR(`${I} is a mount point. Name a folder that has none in it`);if(_.aq.exists(n)&&!_.aq.isFolder(n))return new m.
HR("it is not a folder");const A=["CMakeCache.txt",P.TI].some(g=>_.aq.isFile(c().join(n,g)));return A||E(n,d)?void 0:new m.HR("it is neither empty nor a CMake build folder")}function o(i,n,e){const[d,
a]=[(0,v.x)(n),(0,v.x)(e)];const I=d.get("CMAKE_HOME_DIRECTORY");const A=a.get("CMAKE_HOME_DIRECTORY")??i;if(!I||_.aq.realPath(I)===_.aq.realPath(A))return void 0;const g=s(i,n)&&d.get("CMAKE_PROJECT_\
NAME")===a.get("CMAKE_PROJECT_NAME");return g?void 0:new m.HR(`it would replace ${n}, which is the build of another project: ${I}`)}}),8277:(function(H,y,t){t.d(y,{KR:function(){return f},TI:function(){
return C},_Y:function(){return E},fN:function(){return l}});var L=t(6760);var c=t.n(L);var v=t(7862);var m=t(3342);var _=t(1650);const C=".cmake-rig-archive.json";const P=1;const l=["CMAKE_COMMAND","C\
MAKE_CTEST_COMMAND","CMAKE_ROOT"];function s(r,o){if(_.aq.realPath(o)===r)return o;return c().dirname(o)===o?r:s(r,c().dirname(o))}function f(r,o,{commit:i,changes:n},e){const d=(0,v.x)(o);return{format:P,
commit:i,changes:n,root:(0,_.sq)(r),build:(0,_.sq)(o),rootInCmake:(0,_.sq)(s(r,d.get("CMAKE_HOME_DIRECTORY")??r)),buildInCmake:d.get("CMAKE_CACHEFILE_DIR")??(0,_.sq)(o),cmake:l.map(a=>d.get(a)??""),...e}}
function E(r){const o=new m.HR("its description of the build is damaged");let i;try{i={...JSON.parse(r)}}catch{return o}const{format:n,commit:e,root:d,build:a,rootInCmake:I,buildInCmake:A,cmake:g,libraryFolders:p}=i;
if(typeof n==="number"&&n>P){return new m.HR(`it has format ${n}, and this version reads format ${P}. Pack and test with the same version of cmake-rig`)}const R=[[e,d,a,I,A],g,p];const B=K=>Array.isArray(
K)&&K.every(S=>typeof S==="string");return n===P&&R.every(B)?i:o}}),5275:(function(H,y,t){t.d(y,{L:function(){return E},l:function(){return o}});var L=t(6760);var c=t.n(L);var v=t(481);var m=t.n(v);var _=t(
7075);var C=t.n(_);var P=t(968);var l=t(1650);const s=/-rpath(?:[,=]| -Xlinker )(?:"([^"]*)"|(\S+))/g;const f=/\.(?:so(?:\.\d+)*|dylib)$/;async function E(i){const n=new Set;for(const e of i){for await(const d of(0,
v.createInterface)({input:_.Readable.from((0,l.w7)(e))})){for(const[,a,I]of d.matchAll(s)){for(const A of(a??I??"").split(":"))n.add(A)}}}return[...n].filter(e=>c().isAbsolute(e))}function r(i){const n=i.
flatMap(a=>l.aq.list(a).filter(I=>f.test(I)).map(I=>({folder:a,name:I})));const e=[...(0,P.$z)(n,({name:a})=>a).values()].filter(a=>a.length>1);const d=new Set(e.flat().map(({folder:a})=>a));return i.
filter(a=>!d.has(a))}function o(i,n){const e=r(n);if(e.length===0)return i;const d=process.platform==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH";return{...i,[d]:[i[d],...e].filter(Boolean).join(":")}}}),
6533:(function(H,y,t){t.d(y,{nN:function(){return $},qT:function(){return F},T8:function(){return x},FJ:function(){return G}});var L=t(3024);var c=t.n(L);var v=t(6760);var m=t.n(v);var _=t(6466);var C=t(
8522);var P=t.n(C);var l=t(8697);var s=t(3342);var f=t(5324);var E=t(1650);var r=t(3059);var o=t(2905);var i=t(4573);;const n="\uF8F0";function e(h){return(0,i.isUtf8)(h)?h.toString():n+h.toString("la\
tin1")}function d(h){return h.startsWith(n)?Buffer.from(h.slice(1),"latin1"):Buffer.from(h)}function a(h,M){if(!M.includes(n))return m().join(h,M);const O=M.split("/").flatMap(D=>[Buffer.from("/"),d(D)]);
return Buffer.concat([Buffer.from(h),...O])}function I(h,M){for(const O of M.toReversed()){const[D,u]=[m().join(h,O),m().posix.basename(O)];if(u.startsWith(n))c().renameSync(D,a(m().dirname(D),u))}};const A=256*
1024;const g=Buffer.alloc(1024);const p=1024*1024;const R=h=>m().posix.normalize(h).replace(/\/$/,"");function B({name:h,text:M}){const O=Buffer.byteLength(M);const D=new l.lf(new l.Y9({path:h,type:"F\
ile",size:O,mode:420,mtime:new Date}));D.end(Buffer.from(M));return D}function K(h,M){const O=c().lstatSync(M);const D=O.isSymbolicLink()?c().readlinkSync(M):void 0;const u=O.isDirectory()?"Directory":
D?"SymbolicLink":"File";const[T,W]=[O.mode,new Date(O.mtimeMs)];const U=O.isFile()?O.size:0;const z=new l.lf(new l.Y9({path:h,type:u,size:U,mode:T,mtime:W,linkpath:D}));if(U===0)return z.end();c().createReadStream(
M).on("error",j=>z.destroy(j)).pipe(z);return z}function*S(h,M,O){yield M;const D={withFileTypes:true,encoding:"buffer"};for(const u of c().readdirSync(a(h,M),D)){const T=m().posix.join(M,e(u.name));if(!O(
T))continue;if(u.isDirectory())yield*S(h,T,O);else yield T}}async function*N(h,M,O){const D={cwd:M,linkCache:new Map,maxReadSize:A};yield*new l.jU(B(h));for(const u of S(M,".",O)){const T=a(M,u);yield*typeof T===
"string"?new l.EJ(u,D):new l.jU(K(u,T))}yield g}async function G(h,M,O,D){const u=o.y2.open((0,o.T0)(h));if(u instanceof s.HR)return u;const T=(0,r.Pf)(["SIGINT","SIGTERM","SIGHUP"],j=>{u.close();T();
process.kill(process.pid,j)});const W=m().join(u.path,"archive");const U=j=>j===h||j.startsWith((0,o.T0)(h));const z=j=>!U(m().join(O,j))&&D(j);try{await(0,_.pipeline)(N(M,O,z),P().createGzip({level:P().
constants.Z_BEST_SPEED,chunkSize:A}),c().createWriteStream(W));c().renameSync(W,h);return c().statSync(h).size}catch(j){if((0,E.Or)(j))return new s.HR(j.message);throw j}finally{T();u.close()}}function Y(h){
return new s.HR(`it is damaged, cut short or not made by cmake-rig pack (${h})`)}function J(h){return String(h.code).startsWith("Z_")}async function k(h,M,O){const D={};const u=U=>{D.failure??=(0,E.Or)(
U)?new s.HR(U.message):Y(U.message)};M.on("error",u).on("eof",()=>D.isWhole=true);const T=c().createReadStream(h,{highWaterMark:A});const W=P().createGunzip({chunkSize:A});T.on("error",U=>W.destroy(U)).
pipe(W);try{for await(const U of W){M.write(U);if(D.failure||O())return D.failure}M.end()}catch(U){if(!(0,E.Or)(U)&&!J(U))throw U;u(U)}finally{T.destroy()}return D.failure??(D.isWhole?void 0:Y("its en\
d is missing"))}async function x(h,M){const O=Y(`it does not start with ${M}`);const D=[];const u={};const T=new l.iX({strict:true});T.once("entry",W=>{if(W.path!==M||W.size>p)u.result=O;W.on("end",()=>u.
result??=Buffer.concat(D).toString());W.on("data",U=>D.push(U))});return await k(h,T,()=>u.result!==void 0)??u.result??O}function w(h){return m().win32.isAbsolute(h)||h.split(/[/\\]/).includes("..")}async function $(h,M){
const O=[];const D={};const u=(U,z)=>{const{type:j,mode:Z=420,mtime:Q=new Date,linkpath:X=""}=z;if(w(U)||j==="Link"&&w(X)){D.refusal??=new s.HR(`its entry ${(0,f.TL)(U)} leads out of the folder`)}O.push(
{name:R(U),type:j,mode:Z,time:Q,target:X});return!D.refusal&&j!=="SymbolicLink"};const T=new l.U1({cwd:M,filter:u,strict:true,preserveOwner:false});const W=await k(h,T,()=>D.refusal!==void 0);return D.
refusal??W??O}function F(h,M){for(const{name:O,target:D,time:u}of M.filter(({type:T})=>T==="SymbolicLink")){const T=m().join(h,O);if(E.aq.realPath(m().dirname(T))!==m().dirname(T)){return new s.HR(`it\
s entry ${(0,f.TL)(O)} lies behind a link`)}c().symlinkSync(D,T);c().lutimesSync(T,u,u)}for(const{name:O,type:D,mode:u,time:T}of M){if(D!=="File"&&D!=="Directory")continue;const W=m().join(h,O);c().chmodSync(
W,u&511|(D==="Directory"?448:0));c().utimesSync(W,T,T)}I(h,M.map(({name:O})=>O));return void 0}}),4173:(function(H,y,t){t.d(y,{Jj:function(){return a},QN:function(){return n},b$:function(){return e},q0:function(){
return A},wm:function(){return I}});var L=t(3024);var c=t.n(L);var v=t(6760);var m=t.n(v);var _=t(968);var C=t(7862);var P=t(2869);var l=t(3342);var s=t(4857);var f=t(3589);var E=t(1650);const r={bytes:1024*
1024,files:2e3};const o={commit:"",changes:"",files:"",diagnostics:[]};function i(g,p){const R=p.map(B=>{const K=m().resolve(g,B);const S=E.aq.isFile(K)?(0,E.CD)(()=>c().statSync(K)):void 0;if(!S)return"";
const N=S.size<=r.bytes&&p.length<=r.files;const G=N?(0,E.CD)(()=>c().readFileSync(K)):void 0;return`${B} ${G?(0,f.o)(G,16):`${S.size} ${S.mtimeMs}`}
`});return(0,f.o)(R.join(""),16)}function n(g){return(0,P.$e)("bad-report",g.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function e(g,p){
const R=N=>({...o,diagnostics:[n(N)]});const B=await(0,s.D3)(g);if(B instanceof l.HR)return R(B);if(B==="")return o;const K=p.map(N=>m().relative(g,N)).filter(N=>N&&!(0,E.dr)(N));const S=await(0,s.fS)(
g,K);if(S instanceof l.HR)return R(S);return{commit:B,changes:S.diff.length>0?(0,f.o)(S.diff,16):"",files:i(g,S.untracked),diagnostics:[]}}function d({tests:g},p){const R=g.flatMap(({command:B=[],properties:{
WORKING_DIRECTORY:K=""}})=>B.filter(S=>!S.startsWith("-")).map(S=>m().resolve(p,K,S)));return i(p,(0,_.Am)(R).sort())}function a({commit:g,changes:p,files:R},B,K,{forTests:S,filterText:N},G){const Y=[
...(0,C.x)(B,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([J])=>J!=="SITE");return{commit:g,changes:p,files:g?R:d(K,B),configuration:K.configuration,options:(0,f.o)(JSON.stringify([Y,S,G]),16),filters:N}}
function I(g,p){const R=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build o\
ptions, test arguments or another sanitizer"],["files",p.commit?"was made with other untracked files":"was made with other test programs"]];return R.find(([B])=>g[B]!==p[B])?.[1]}function A({commit:g,
changes:p,configuration:R,options:B,filters:K}){const S=B?"no filter":"filters that were not recorded";return[(g?`commit ${g.slice(0,12)}`:"an unknown commit")+(p&&" with uncommitted changes"),...R?[`\
configuration ${R}`]:[],K?`the tests that ${K} selects`:S].join(", ")}}),3866:(function(H,y,t){t.d(y,{NF:function(){return i},sX:function(){return s},w:function(){return E}});var L=t(6760);var c=t.n(L);
var v=t(2869);var m=t(3342);var _=t(5324);var C=t(5552);var P=t(1650);var l=t(6906);const s="CTestTestfile.cmake";const f=["CMakeFiles","Testing","_deps"];async function E(n,e){const d=e.preset===void 0?
void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,l.g8)(n),e.preset);if(d instanceof m.HR){return new m.g7([(0,v.z3)("bad-usage",d.about("preset"))])}const a=e["build-dir"]??(d?c().relative(
n,d.build)||".":C.PZ);return{folder:c().resolve(n,a),label:`build-dir ${(0,_.TL)(a)}`,preset:d}}const r=n=>P.aq.isFile(c().join(n,"CMakeCache.txt"));function o(n){if(P.aq.isFile(c().join(n,s)))return[
n];return P.aq.list(n).filter(e=>!f.includes(e)).sort().map(e=>c().join(n,e)).filter(e=>P.aq.realPath(e)===e&&!r(e)).flatMap(e=>o(e))}function i(n){if(!P.aq.isFolder(n)){return new m.HR("the folder do\
es not exist. Configure and build first, or give another build-dir or a preset")}if(P.aq.isFile(c().join(n,s)))return[n];const e=r(n)?o(P.aq.realPath(n)):[];return e.length>0?e:new m.HR("it has no tes\
ts. Configure a project that calls enable_testing()")}}),4857:(function(H,y,t){t.d(y,{D3:function(){return C},fS:function(){return P}});var L=t(3342);var c=t(1650);var v=t(9784);var m=t(8902);async function _(s,f){
const E=await(0,v.e)("git",[...(0,m.Bt)(s),...f],{cwd:s});const r=E.status===1&&E.stderr==="";return E.status===0||r?E.stdout:(0,v.g)("git",E)}async function C(s){if(!(0,m.VI)(s))return"";const f=await _(
s,["rev-parse","--verify","--quiet","HEAD"]);return f instanceof L.HR?f:f.toString().trim()}async function P(s,f){const E=["--",".",...f.map(i=>`:(exclude,literal)${(0,c.sq)(i)}`)];const[r,o]=await Promise.
all([_(s,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...E]),_(s,["ls-files","--others","--exclude-standard","-z",...E])]);if(r instanceof L.HR)return r;if(o instanceof L.HR)return o;
return{diff:r,untracked:o.toString().split("\0").filter(Boolean)}}async function l(s){const f=["diff-index","--cached","--quiet","HEAD","--"];return(await run("git",f,{cwd:s,variables:process.env})).status===
1}}),3059:(function(H,y,t){t.d(y,{Pf:function(){return o},RY:function(){return r},mK:function(){return s}});var L=t(1421);var c=t.n(L);var v=t(8500);var m=t.n(v);var _=t(546);var C=t.n(_);var P=t(1650);
var l=t(7321);const s=process.platform!=="win32";const f=2e3;function E({code:i,message:n}){return{status:void 0,startError:i??n}}class r{exit;process;hasEnded=false;constructor(n,e,d){const{cwd:a,variables:I,
stdio:A,isForeground:g}=d;try{const p=C()(n,e,{cwd:a,env:I,stdio:A,detached:s&&!g});this.process=p;this.exit=new Promise(R=>{p.on("error",B=>{R(E(B))});p.on("exit",(B,K)=>{R(K?{status:void 0,signal:K}:
{status:B??1})})})}catch(p){if(!(0,P.Or)(p))throw p;this.exit=Promise.resolve(E(p))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.
stdout,this.process?.stderr].flatMap(n=>n??[])}signal(n){this.process?.kill(n)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(s&&this.isRunning())this.signalGroup(
"SIGTERM");const n=Date.now()+(s?f:0);while(this.isRunning()&&Date.now()<n)await(0,v.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!s)(0,L.spawnSync)("taskkill",
["/T","/F","/PID",String(this.pid)]);const n=(0,l.Ap)(this.pid);this.signalGroup("SIGKILL");for(const e of n)(0,P.CD)(()=>process.kill(e,"SIGKILL"))}abandon(){for(const n of this.outputs)n.destroy();this.
process?.unref()}signalGroup(n){const{pid:e}=this;if(e===void 0)return false;return(0,P.CD)(()=>process.kill(s?-e:e,n))??false}}function o(i,n){for(const e of i)process.on(e,n);return()=>{for(const e of i)
process.off(e,n)}}}),6906:(function(H,y,t){t.d(y,{Kp:function(){return i},wG:function(){return E},kX:function(){return r},g8:function(){return f},K7:function(){return o}});var L=t(6760);var c=t.n(L);var v=t(
1650);var m=t(968);var _=t(2127);;const C=90;const P=4e6;const l=(0,m.RZ)(()=>new _.D);async function s(n,e,{cwd:d,variables:a,seconds:I=C}){const A=new AbortController;const g=setTimeout(()=>{A.abort(
`it did not answer within ${I} seconds`)},I*1e3);const p={cwd:d,variables:a,stopSignal:A.signal,mostCharacters:P};const R=await l().capture(n,e,p);clearTimeout(g);return R};function f(n){return{platform:process.
platform,cwd:n,variables:process.env,files:v.aq,probe:(e,d,a)=>s(e,d,{cwd:n,variables:a})}}function E({platform:n}){return n==="win32"?c().win32:c().posix}function r({platform:n},e){return n==="win32"&&
!/\.exe$/i.test(e)?`${e}.exe`:e}function o(n,e){const d=E(n);return(n.variables.PATH??n.variables.Path??"").split(d.delimiter).filter(a=>d.isAbsolute(a)).map(a=>d.join(a,r(n,e))).find(a=>n.files.isProgram(
a))}function i(n,e){const d=E(n);if(d.basename(e)===e)return o(n,e);const a=d.resolve(n.cwd,e);return[a,r(n,a)].find(I=>n.files.isProgram(I))}}),1095:(function(H,y,t){t.d(y,{K:function(){return m}});var L=t(
6760);var c=t.n(L);var v=t(1650);function m(_){const C=v.aq.read("/proc/self/mountinfo")?.split("\n")??[];const P=l=>l.replace(/\\([0-7]{3})/g,(s,f)=>String.fromCharCode(parseInt(f,8)));return C.map(l=>P(
l.split(" ")[4]??"")).filter(l=>l===_||l.startsWith(_+c().sep))}}),7321:(function(H,y,t){t.d(y,{Ap:function(){return P},CN:function(){return l},Qn:function(){return _},Uj:function(){return v},Wv:function(){
return m},aj:function(){return C}});var L=t(968);var c=t(1650);function v(){return c.aq.list("/proc").map(Number).filter(Boolean)}function m(s){const f=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(c.aq.
read(`/proc/${s}/stat`)??"");if(!f)return void 0;const[,E="",r,o,i]=f;return{pid:s,name:E,parent:Number(o),session:Number(i),isAlive:r!=="Z"}}function _(s,f){const E=c.aq.read(`/proc/${s}/environ`)?.split(
"\0");return E?.find(r=>r.startsWith(`${f}=`))?.slice(f.length+1)}function C(s){return/^Max file locks +(\S+)/m.exec(c.aq.read(`/proc/${s}/limits`)??"")?.[1]}function P(s){const f=v().flatMap(o=>m(o)??
[]);const E=(0,L.$z)(f,({parent:o})=>o);const r=new Set(f.filter(({session:o})=>o===s));for(const{pid:o}of r)for(const i of E.get(o)??[])r.add(i);return[...r].map(({pid:o})=>o)}function l(){const s=/^Cpus_allowed_list:(.*)/m.
exec(c.aq.read("/proc/self/status")??"")?.[1]??"";return[...s.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,f,E=f])=>Array.from({length:Number(E)-Number(f)+1},(r,o)=>Number(f)+o))}}),9784:(function(H,y,t){
t.d(y,{e:function(){return m},g:function(){return v}});var L=t(2697);var c=t(3342);function v(_,{stderr:C}){return new c.HR(C.trim().split("\n",1).join("").replace(/\.$/,"")||`${_} failed`)}async function m(_,C,{
cwd:P,variables:l=process.env,input:s}={}){const f=[];const E=[];try{const r=await(0,L.m)(`"${_}"`,[...C],{cwd:P,env:l,input:s===void 0?void 0:Buffer.from(s),silent:true,ignoreReturnCode:true,listeners:{
stdout:o=>f.push(o),stderr:o=>E.push(o)}});return{status:r,stdout:Buffer.concat(f),stderr:Buffer.concat(E).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${_} cannot be started`}}}}),
2127:(function(H,y,t){t.d(y,{D:function(){return f},c:function(){return s}});var L=t(7598);var c=t.n(L);var v=t(7030);var m=t.n(v);var _=t(3059);const C=`mark=$1 parent=$2 groups=' '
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
`;const P=1e3;function l(E){return{status:void 0,stdout:"",stderr:E}}function s(){return new Set(Object.keys(process.env).flatMap(E=>/^CMAKE_RIG_RUN_(\d+)$/.exec(E)?.[1]??[]))}class f{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:r=false}={}){this.mark=r?String((0,L.randomInt)(2**30,2**31)):"";if(_.mK){const o=["-c",C,"cmake-rig-watchdog",this.mark,String(process.pid)];const i=["pipe","ignore","ignore"];this.watchdog=
new _.RY("/bin/sh",o,{cwd:"/",variables:{},stdio:i});this.watchdog.abandon();const{input:n}=this.watchdog;if(n instanceof v.Socket)n.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const o of this.
lingering)this.forgetIfEnded(o)},P).unref()}static async ofDaemons(){const r=new f({findsDaemons:true});if(process.platform==="linux"){const o=`--locks=${r.mark}:`;await r.runSystemProgram("prlimit",[
"--pid",String(process.pid),o])}return r}start(r,o,i){const n=this.mark?{...i.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:i.variables;const e=new _.RY(r,o,{...i,variables:n});if(e.pid!==void 0){this.
watchdog?.input?.write(`add ${e.pid}
`);void e.exit.then(()=>{this.lingering.add(e);this.forgetIfEnded(e)})}return e}capture(r,o,{cwd:i,variables:n,stopSignal:e,mostCharacters:d=Infinity}){if(e?.aborted)return Promise.resolve(l(String(e.
reason)));const a=this.start(r,o,{cwd:i,variables:n,stdio:["ignore","pipe","pipe"]});return new Promise(I=>{const A=R=>{a.kill();a.abandon();I(l(R))};const g=()=>{A(String(e?.reason))};const p=R=>new Promise(
B=>{let K="";R.setEncoding("utf8").on("data",S=>{K+=S;if(K.length>d)A("it does not stop printing")});R.on("close",()=>{B(K)})});e?.addEventListener("abort",g);void Promise.all([a.exit,...a.outputs.map(
p)]).then(([R,B="",K=""])=>{e?.removeEventListener("abort",g);if(R.startError)I(l(`it cannot be started (${R.startError})`));else if(R.signal)I(l(`it died of ${R.signal}`));else I({...R,stdout:B,stderr:K})})})}runSystemProgram(r,o){
const i=["-c",'command -p "$@"',"sh",r,...o];return this.capture("/bin/sh",i,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(r){if(r.isRunning())return;this.lingering.delete(r);this.watchdog?.input?.write(`remove ${String(r.pid)}
`)}}}),2905:(function(H,y,t){t.d(y,{T0:function(){return I},tm:function(){return d},y2:function(){return a}});var L=t(3024);var c=t.n(L);var v=t(8161);var m=t.n(v);var _=t(6760);var C=t.n(_);var P=t(3342);
var l=t(1650);var s=t(1095);var f=t(8655);const E=5e3;const r=12e4;const o=encodeURIComponent(m().hostname());function i(A){const[g,p]=C().basename(A).split("@").slice(-3);const R=g===o&&(0,l.z3)(()=>process.
kill(Number(p),0));if(R instanceof P.HR&&R.reason.includes("ESRCH"))return false;return Date.now()-((0,l.L4)(A)??0)<r}function n(A){const g=l.aq.realPath(C().dirname(A));return l.aq.list(g).filter(p=>p.
startsWith(`${C().basename(A)}@`)).map(p=>C().join(g,p))}function e(A){if((0,s.K)(A).length>0)return;(0,l.CD)(()=>{(0,f.v$)(A)})}function d(A){return n(A).filter(i)}class a{path;timer;constructor(g){this.
path=g;const p=()=>{c().utimesSync(g,new Date,new Date)};this.timer=setInterval(l.CD,E,p).unref()}static open(g){for(const R of n(g))if(!i(R))e(R);const p=`${C().basename(g)}@${o}@${process.pid}@`;return(0,
l.z3)(()=>new a(l.aq.realPath((0,f.QD)(C().dirname(g),p))))}close(){clearInterval(this.timer);e(this.path)}}function I(A){return C().join(C().dirname(A),`.${C().basename(A)}.cmake-rig`)}})};;

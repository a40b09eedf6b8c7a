"use strict";exports.id=843;exports.ids=[843,857];exports.modules={5481:(function(x,y,t){t.d(y,{x:function(){return _}});var L=t(6760);var o=t.n(L);var g=t(1650);function _(h,p=/./){const v=g.aq.read(o().join(h,"C\
MakeCache.txt"))??"";const d=[...v.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(d.flatMap(([,c="",f="",l=""])=>p.test(f)?[[c,l]]:[]))}}),1843:(function(x,y,t){t.r(y);t.d(y,{pack:function(){
return k}});var L=t(6760);var o=t.n(L);var g=t(6605);var _=t(5481);var h=t(4923);var p=t(2260);var v=t(968);var d=t(2869);var c=t(3342);var f=t(5324);;const l=["--build","--build-and-test"];const u=/^CMAKE_(?:\w+_COMPILER|MAKE_PROGRAM)$/;
function r(w,F){const $=[...(0,_.x)(w)].filter(([E,A])=>u.test(E)&&A).map(([,E])=>E);const H=([E="",...A])=>$.includes(E)||/(?:cmake|ctest)(?:\.exe)?$/.test(E)&&A.some(W=>l.includes(W));const m=F.filter(
E=>[...$,...l].some(A=>E.includes(A))).map(E=>(0,c.H2)(()=>[...(0,p.Gr)(E)])).flatMap(E=>E instanceof c.HR?[]:E).filter(({name:E})=>E==="add_test").map(({args:E})=>E.map(h._n)).flatMap(([E="",...A])=>H(
A)?[E]:[]);if(m.length===0)return[];const O=(0,v.Am)(m);const D=`The machine that unpacks this archive needs the compiler for ${(0,f.hS)(O.length,"test")}: ${(0,f.KE)(O,20)}.`;const P="The archive has\
 no object files, so they compile again. Run them where you build, and leave them out elsewhere with -E in ctest-args.";return[(0,d.$e)("bad-archive",D,{hint:P})]}var a=t(4173);var n=t(3382);var e=t(1650);
var s=t(3866);var i=t(8277);;const I=["**/CMakeFiles/*.dir/link.txt","**/build.ninja","CMakeFiles/impl-*.ninja"];const R=/(?:^|\/)CMakeFiles\/[^/]+\.dir\/.+\.(?:o|obj|d|gch|pch)$/;const M=/CMakeFiles\/[^/]+\.dir\/[^";]+?\.(?:o|obj)\b(?!\.)/g;
const C=[/^\.ninja_(?:deps|log)$/,/^CMakeFiles\/\d[^/]*\/CompilerId\w+$/,/(?:^|\/)(?:_deps\/[^/]+-src|[^/]+-prefix\/src\/[^/]+)\/(?:.+\/)?\.git$/,/^Testing\/(?:Temporary|TAG|Notes|cmake-rig|\d{8}-\d{4})$/,
/^junit\/shard-\d+-of-\d+\.xml$/];function T(w){const F=[`**/${s.sX}`,"**/*.gcno",...I];const $=(0,n.globSync)(F,{cwd:w,absolute:true,followSymbolicLinks:false}).sort();return{testFiles:$.filter(H=>H.
endsWith(s.sX)).map(H=>e.aq.read(H)??""),linkFiles:$.filter(H=>/\.(?:txt|ninja)$/.test(H)),hasCoverage:$.some(H=>H.endsWith(".gcno"))}}function B({testFiles:w}){const F=w.flatMap($=>$.match(M)??[]);return new Set(
F.map($=>o().posix.normalize($)))}function K(w){const F=w.replace(/_tests(-[^/\\]*)?\.cmake$/,"_include$1.cmake");return F!==w&&(e.aq.read(F)?.includes("IS_NEWER_THAN")??false)}function S(w,F,$){const H=B(
F);const m=O=>{const D=o().join(w,O);if(R.test(O)){return H.has(O.slice(O.lastIndexOf("CMakeFiles/")))||e.aq.isFolder(D)}if(O==="Testing"||O==="junit"){return e.aq.list(D).some(E=>m(`${O}/${E}`))||e.aq.
isFile(D)}const P=O===i.TI||C.some(E=>E.test(O));return!P&&D!==$&&!K(D)};return m}var N=t(5275);var G=t(8850);var Y=t(6533);;function J(w,F){return(0,G.EI)({diagnostics:[(0,d.z3)(w,F)]})}async function k(w){
const{root:F,cwd:$,settings:H}=w;const{archive:m,"junit-file":O}=H;if(!m)return J("bad-usage","pack needs archive, the file to write.");const D=await(0,s.w)($,H);if(D instanceof c.HR)return(0,G.EI)({diagnostics:D.
findings});const P=(0,g.oD)($,D.folder);const E=(0,s.NF)(P);const A=E instanceof c.HR?E:(0,g.ZD)(w,P);if(A)return J("bad-build",A.about(D.label));const W=T(P);const U=await(0,a.b$)(F,[P]);const z=(0,i.
KR)(F,P,U,{libraryFolders:await(0,N.L)(W.linkFiles),hasCoverage:W.hasCoverage});const j=(0,g.oD)($,m);const Z=await(0,Y.FJ)(j,{name:i.TI,text:`${JSON.stringify(z,void 0,2)}
`},P,S(P,W,O&&(0,g.oD)($,O)));return Z instanceof c.HR?J("write-failed",Z.about(`archive ${(0,f.TL)(m)}`)):(0,G.EI)({diagnostics:[...U.diagnostics,...r(P,W.testFiles)],notes:[`Packed ${o().relative($,
D.folder)} into ${j} (${(Z/2**20).toFixed(1)} MiB).`]})}}),6605:(function(x,y,t){t.d(y,{X7:function(){return u},ZD:function(){return f},gR:function(){return c},oD:function(){return d},wu:function(){return r}});
var L=t(6760);var o=t.n(L);var g=t(5481);var _=t(3342);var h=t(1650);var p=t(1095);var v=t(8277);function d(a,n){const e=o().resolve(a,n);const s=o().dirname(e);return h.aq.exists(e)||s===e?h.aq.realPath(
e):o().join(d(a,s),o().basename(e))}function c(a,n){return!(0,h.dr)(o().relative(a,n))}function f({root:a,cwd:n},e){const s=[a,n,h.aq.realPath((0,g.x)(e).get("CMAKE_HOME_DIRECTORY")??a)];const i=s.some(
I=>c(e,I))||["CMakeLists.txt",".git"].some(I=>h.aq.exists(o().join(e,I)));return i?new _.HR("it holds the sources or the working directory. An archive needs a separate folder"):void 0}function l(a,n){
return h.aq.list(a).every(e=>{const s=o().join(a,e);const i=h.aq.isFolder(s)&&n.some(I=>c(s,I));return n.includes(s)||i&&l(s,n)})}function u(a,n,e,s){const i=f(a,n);if(i)return i;if(c(n,e)){return new _.
HR("it holds the archive. Move the archive out of it")}const[I]=(0,p.K)(n);if(I)return new _.HR(`${I} is a mount point. Name a folder that has none in it`);if(h.aq.exists(n)&&!h.aq.isFolder(n))return new _.
HR("it is not a folder");const R=["CMakeCache.txt",v.TI].some(M=>h.aq.isFile(o().join(n,M)));return R||l(n,s)?void 0:new _.HR("it is neither empty nor a CMake build folder")}function r(a,n,e){const[s,
i]=[(0,g.x)(n),(0,g.x)(e)];const I=s.get("CMAKE_HOME_DIRECTORY");const R=i.get("CMAKE_HOME_DIRECTORY")??a;if(!I||h.aq.realPath(I)===h.aq.realPath(R))return void 0;const M=c(a,n)&&s.get("CMAKE_PROJECT_\
NAME")===i.get("CMAKE_PROJECT_NAME");return M?void 0:new _.HR(`it would replace ${n}, which is the build of another project: ${I}`)}}),8277:(function(x,y,t){t.d(y,{KR:function(){return f},TI:function(){
return p},_Y:function(){return l},fN:function(){return d}});var L=t(6760);var o=t.n(L);var g=t(5481);var _=t(3342);var h=t(1650);const p=".cmake-rig-archive.json";const v=1;const d=["CMAKE_COMMAND","C\
MAKE_CTEST_COMMAND","CMAKE_ROOT"];function c(u,r){if(h.aq.realPath(r)===u)return r;return o().dirname(r)===r?u:c(u,o().dirname(r))}function f(u,r,{commit:a,changes:n},e){const s=(0,g.x)(r);return{format:v,
commit:a,changes:n,root:(0,h.sq)(u),build:(0,h.sq)(r),rootInCmake:(0,h.sq)(c(u,s.get("CMAKE_HOME_DIRECTORY")??u)),buildInCmake:s.get("CMAKE_CACHEFILE_DIR")??(0,h.sq)(r),cmake:d.map(i=>s.get(i)??""),...e}}
function l(u){const r=new _.HR("its description of the build is damaged");let a;try{a={...JSON.parse(u)}}catch{return r}const{format:n,commit:e,root:s,build:i,rootInCmake:I,buildInCmake:R,cmake:M,libraryFolders:C}=a;
if(typeof n==="number"&&n>v){return new _.HR(`it has format ${n}, and this version reads format ${v}. Pack and test with the same version of cmake-rig`)}const T=[[e,s,i,I,R],M,C];const B=K=>Array.isArray(
K)&&K.every(S=>typeof S==="string");return n===v&&T.every(B)?a:r}}),5275:(function(x,y,t){t.d(y,{L:function(){return l},l:function(){return r}});var L=t(6760);var o=t.n(L);var g=t(481);var _=t.n(g);var h=t(
7075);var p=t.n(h);var v=t(968);var d=t(1650);const c=/-rpath(?:[,=]| -Xlinker )(?:"([^"]*)"|(\S+))/g;const f=/\.(?:so(?:\.\d+)*|dylib)$/;async function l(a){const n=new Set;for(const e of a){for await(const s of(0,
g.createInterface)({input:h.Readable.from((0,d.w7)(e))})){for(const[,i,I]of s.matchAll(c)){for(const R of(i??I??"").split(":"))n.add(R)}}}return[...n].filter(e=>o().isAbsolute(e))}function u(a){const n=a.
flatMap(i=>d.aq.list(i).filter(I=>f.test(I)).map(I=>({folder:i,name:I})));const e=[...(0,v.$z)(n,({name:i})=>i).values()].filter(i=>i.length>1);const s=new Set(e.flat().map(({folder:i})=>i));return a.
filter(i=>!s.has(i))}function r(a,n){const e=u(n);if(e.length===0)return a;const s=process.platform==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH";return{...a,[s]:[a[s],...e].filter(Boolean).join(":")}}}),
6533:(function(x,y,t){t.d(y,{nN:function(){return $},qT:function(){return H},T8:function(){return w},FJ:function(){return G}});var L=t(3024);var o=t.n(L);var g=t(6760);var _=t.n(g);var h=t(6466);var p=t(
8522);var v=t.n(p);var d=t(8697);var c=t(3342);var f=t(5324);var l=t(1650);var u=t(3059);var r=t(2905);var a=t(4573);;const n="\uF8F0";function e(m){return(0,a.isUtf8)(m)?m.toString():n+m.toString("la\
tin1")}function s(m){return m.startsWith(n)?Buffer.from(m.slice(1),"latin1"):Buffer.from(m)}function i(m,O){if(!O.includes(n))return _().join(m,O);const D=O.split("/").flatMap(P=>[Buffer.from("/"),s(P)]);
return Buffer.concat([Buffer.from(m),...D])}function I(m,O){for(const D of O.toReversed()){const[P,E]=[_().join(m,D),_().posix.basename(D)];if(E.startsWith(n))o().renameSync(P,i(_().dirname(P),E))}};const R=256*
1024;const M=Buffer.alloc(1024);const C=1024*1024;const T=m=>_().posix.normalize(m).replace(/\/$/,"");function B({name:m,text:O}){const D=Buffer.byteLength(O);const P=new d.lf(new d.Y9({path:m,type:"F\
ile",size:D,mode:420,mtime:new Date}));P.end(Buffer.from(O));return P}function K(m,O){const D=o().lstatSync(O);const P=D.isSymbolicLink()?o().readlinkSync(O):void 0;const E=D.isDirectory()?"Directory":
P?"SymbolicLink":"File";const[A,W]=[D.mode,new Date(D.mtimeMs)];const U=D.isFile()?D.size:0;const z=new d.lf(new d.Y9({path:m,type:E,size:U,mode:A,mtime:W,linkpath:P}));if(U===0)return z.end();o().createReadStream(
O).on("error",j=>z.destroy(j)).pipe(z);return z}function*S(m,O,D){yield O;const P={withFileTypes:true,encoding:"buffer"};for(const E of o().readdirSync(i(m,O),P)){const A=_().posix.join(O,e(E.name));if(!D(
A))continue;if(E.isDirectory())yield*S(m,A,D);else yield A}}async function*N(m,O,D){const P={cwd:O,linkCache:new Map,maxReadSize:R};yield*new d.jU(B(m));for(const E of S(O,".",D)){const A=i(O,E);yield*typeof A===
"string"?new d.EJ(E,P):new d.jU(K(E,A))}yield M}async function G(m,O,D,P){const E=r.y2.open((0,r.T0)(m));if(E instanceof c.HR)return E;const A=(0,u.Pf)(["SIGINT","SIGTERM","SIGHUP"],j=>{E.close();A();
process.kill(process.pid,j)});const W=_().join(E.path,"archive");const U=j=>j===m||j.startsWith((0,r.T0)(m));const z=j=>!U(_().join(D,j))&&P(j);try{await(0,h.pipeline)(N(O,D,z),v().createGzip({level:v().
constants.Z_BEST_SPEED,chunkSize:R}),o().createWriteStream(W));o().renameSync(W,m);return o().statSync(m).size}catch(j){if((0,l.Or)(j))return new c.HR(j.message);throw j}finally{A();E.close()}}function Y(m){
return new c.HR(`it is damaged, cut short or not made by cmake-rig pack (${m})`)}function J(m){return String(m.code).startsWith("Z_")}async function k(m,O,D){const P={};const E=U=>{P.failure??=(0,l.Or)(
U)?new c.HR(U.message):Y(U.message)};O.on("error",E).on("eof",()=>P.isWhole=true);const A=o().createReadStream(m,{highWaterMark:R});const W=v().createGunzip({chunkSize:R});A.on("error",U=>W.destroy(U)).
pipe(W);try{for await(const U of W){O.write(U);if(P.failure||D())return P.failure}O.end()}catch(U){if(!(0,l.Or)(U)&&!J(U))throw U;E(U)}finally{A.destroy()}return P.failure??(P.isWhole?void 0:Y("its en\
d is missing"))}async function w(m,O){const D=Y(`it does not start with ${O}`);const P=[];const E={};const A=new d.iX({strict:true});A.once("entry",W=>{if(W.path!==O||W.size>C)E.result=D;W.on("end",()=>E.
result??=Buffer.concat(P).toString());W.on("data",U=>P.push(U))});return await k(m,A,()=>E.result!==void 0)??E.result??D}function F(m){return _().win32.isAbsolute(m)||m.split(/[/\\]/).includes("..")}async function $(m,O){
const D=[];const P={};const E=(U,z)=>{const{type:j,mode:Z=420,mtime:Q=new Date,linkpath:X=""}=z;if(F(U)||j==="Link"&&F(X)){P.refusal??=new c.HR(`its entry ${(0,f.TL)(U)} leads out of the folder`)}D.push(
{name:T(U),type:j,mode:Z,time:Q,target:X});return!P.refusal&&j!=="SymbolicLink"};const A=new d.U1({cwd:O,filter:E,strict:true,preserveOwner:false});const W=await k(m,A,()=>P.refusal!==void 0);return P.
refusal??W??D}function H(m,O){for(const{name:D,target:P,time:E}of O.filter(({type:A})=>A==="SymbolicLink")){const A=_().join(m,D);if(l.aq.realPath(_().dirname(A))!==_().dirname(A)){return new c.HR(`it\
s entry ${(0,f.TL)(D)} lies behind a link`)}o().symlinkSync(P,A);o().lutimesSync(A,E,E)}for(const{name:D,type:P,mode:E,time:A}of O){if(P!=="File"&&P!=="Directory")continue;const W=_().join(m,D);o().chmodSync(
W,E&511|(P==="Directory"?448:0));o().utimesSync(W,A,A)}I(m,O.map(({name:D})=>D));return void 0}}),4173:(function(x,y,t){t.d(y,{Jj:function(){return i},QN:function(){return n},b$:function(){return e},q0:function(){
return R},wm:function(){return I}});var L=t(3024);var o=t.n(L);var g=t(6760);var _=t.n(g);var h=t(968);var p=t(5481);var v=t(2869);var d=t(3342);var c=t(4857);var f=t(3589);var l=t(1650);const u={bytes:1024*
1024,files:2e3};const r={commit:"",changes:"",files:"",diagnostics:[]};function a(M,C){const T=C.map(B=>{const K=_().resolve(M,B);const S=l.aq.isFile(K)?(0,l.CD)(()=>o().statSync(K)):void 0;if(!S)return"";
const N=S.size<=u.bytes&&C.length<=u.files;const G=N?(0,l.CD)(()=>o().readFileSync(K)):void 0;return`${B} ${G?(0,f.o)(G,16):`${S.size} ${S.mtimeMs}`}
`});return(0,f.o)(T.join(""),16)}function n(M){return(0,v.$e)("bad-report",M.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function e(M,C){
const T=N=>({...r,diagnostics:[n(N)]});const B=await(0,c.commitOf)(M);if(B instanceof d.HR)return T(B);if(B==="")return r;const K=C.map(N=>_().relative(M,N)).filter(N=>N&&!(0,l.dr)(N));const S=await(0,
c.uncommittedIn)(M,K);if(S instanceof d.HR)return T(S);return{commit:B,changes:S.diff.length>0?(0,f.o)(S.diff,16):"",files:a(M,S.untracked),diagnostics:[]}}function s({tests:M},C){const T=M.flatMap(({
command:B=[],properties:{WORKING_DIRECTORY:K=""}})=>B.filter(S=>!S.startsWith("-")).map(S=>_().resolve(C,K,S)));return a(C,(0,h.Am)(T).sort())}function i({commit:M,changes:C,files:T},B,K,{forTests:S,filterText:N},G){
const Y=[...(0,p.x)(B,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([J])=>J!=="SITE");return{commit:M,changes:C,files:M?T:s(K,B),configuration:K.configuration,options:(0,f.o)(JSON.stringify([Y,S,G]),16),
filters:N}}function I(M,C){const T=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with ot\
her build options, test arguments or another sanitizer"],["files",C.commit?"was made with other untracked files":"was made with other test programs"]];return T.find(([B])=>M[B]!==C[B])?.[1]}function R({
commit:M,changes:C,configuration:T,options:B,filters:K}){const S=B?"no filter":"filters that were not recorded";return[(M?`commit ${M.slice(0,12)}`:"an unknown commit")+(C&&" with uncommitted changes"),
...T?[`configuration ${T}`]:[],K?`the tests that ${K} selects`:S].join(", ")}}),3866:(function(x,y,t){t.d(y,{NF:function(){return a},sX:function(){return c},w:function(){return l}});var L=t(6760);var o=t.
n(L);var g=t(2869);var _=t(3342);var h=t(5324);var p=t(5552);var v=t(1650);var d=t(6906);const c="CTestTestfile.cmake";const f=["CMakeFiles","Testing","_deps"];async function l(n,e){const s=e.preset===
void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,d.g8)(n),e.preset);if(s instanceof _.HR){return new _.g7([(0,g.z3)("bad-usage",s.about("preset"))])}const i=e["build-dir"]??(s?o().
relative(n,s.build)||".":p.PZ);return{folder:o().resolve(n,i),label:`build-dir ${(0,h.TL)(i)}`,preset:s}}const u=n=>v.aq.isFile(o().join(n,"CMakeCache.txt"));function r(n){if(v.aq.isFile(o().join(n,c)))
return[n];return v.aq.list(n).filter(e=>!f.includes(e)).sort().map(e=>o().join(n,e)).filter(e=>v.aq.realPath(e)===e&&!u(e)).flatMap(e=>r(e))}function a(n){if(!v.aq.isFolder(n)){return new _.HR("the fo\
lder does not exist. Configure and build first, or name another folder in build-dir")}if(v.aq.isFile(o().join(n,c)))return[n];const e=u(n)?r(v.aq.realPath(n)):[];return e.length>0?e:new _.HR("it has n\
o tests. Configure a project that calls enable_testing()")}}),4857:(function(x,y,t){t.r(y);t.d(y,{commitOf:function(){return v},hasStagedChanges:function(){return c},uncommittedIn:function(){return d}});
var L=t(6760);var o=t.n(L);var g=t(3342);var _=t(1650);var h=t(9784);async function p(f,l){const u=[`--git-dir=${o().join(f,".git")}`,`--work-tree=${f}`];const{status:r,stdout:a,stderr:n}=await(0,h.e)(
"git",[...u,...l],{cwd:f});if(r===0||r===1&&n==="")return a;return new g.HR(n.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}async function v(f){if(!_.aq.exists(o().join(f,".git")))return"";
const l=await p(f,["rev-parse","--verify","--quiet","HEAD"]);return l instanceof g.HR?l:l.toString().trim()}async function d(f,l){const u=["--",".",...l.map(n=>`:(exclude,literal)${(0,_.sq)(n)}`)];const[
r,a]=await Promise.all([p(f,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...u]),p(f,["ls-files","--others","--exclude-standard","-z",...u])]);if(r instanceof g.HR)return r;if(a instanceof
g.HR)return a;return{diff:r,untracked:a.toString().split("\0").filter(Boolean)}}async function c(f){const l=["diff-index","--cached","--quiet","HEAD","--"];return(await(0,h.e)("git",l,{cwd:f,variables:process.
env})).status===1}}),3059:(function(x,y,t){t.d(y,{Pf:function(){return r},RY:function(){return u},mK:function(){return c}});var L=t(1421);var o=t.n(L);var g=t(8500);var _=t.n(g);var h=t(546);var p=t.n(
h);var v=t(1650);var d=t(7321);const c=process.platform!=="win32";const f=2e3;function l({code:a,message:n}){return{status:void 0,startError:a??n}}class u{exit;process;hasEnded=false;constructor(n,e,s){
const{cwd:i,variables:I,stdio:R,isForeground:M}=s;try{const C=p()(n,e,{cwd:i,env:I,stdio:R,detached:c&&!M});this.process=C;this.exit=new Promise(T=>{C.on("error",B=>{T(l(B))});C.on("exit",(B,K)=>{T(K?
{status:void 0,signal:K}:{status:B??1})})})}catch(C){if(!(0,v.Or)(C))throw C;this.exit=Promise.resolve(l(C))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){
return[this.process?.stdout,this.process?.stderr].flatMap(n=>n??[])}signal(n){this.process?.kill(n)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(c&&this.isRunning())
this.signalGroup("SIGTERM");const n=Date.now()+(c?f:0);while(this.isRunning()&&Date.now()<n)await(0,g.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!c)(0,L.spawnSync)(
"taskkill",["/T","/F","/PID",String(this.pid)]);const n=(0,d.Ap)(this.pid);this.signalGroup("SIGKILL");for(const e of n)(0,v.CD)(()=>process.kill(e,"SIGKILL"))}abandon(){for(const n of this.outputs)n.
destroy();this.process?.unref()}signalGroup(n){const{pid:e}=this;if(e===void 0)return false;return(0,v.CD)(()=>process.kill(c?-e:e,n))??false}}function r(a,n){for(const e of a)process.on(e,n);return()=>{
for(const e of a)process.off(e,n)}}}),3589:(function(x,y,t){t.d(y,{o:function(){return g}});var L=t(7598);var o=t.n(L);function g(_,h){return(0,L.createHash)("sha256").update(_).digest("hex").slice(0,
h)}}),6906:(function(x,y,t){t.d(y,{Kp:function(){return a},wG:function(){return l},kX:function(){return u},g8:function(){return f},K7:function(){return r}});var L=t(6760);var o=t.n(L);var g=t(1650);var _=t(
968);var h=t(2127);;const p=90;const v=4e6;const d=(0,_.RZ)(()=>new h.D);async function c(n,e,{cwd:s,variables:i,seconds:I=p}){const R=new AbortController;const M=setTimeout(()=>{R.abort(`it did not a\
nswer within ${I} seconds`)},I*1e3);const C={cwd:s,variables:i,stopSignal:R.signal,mostCharacters:v};const T=await d().capture(n,e,C);clearTimeout(M);return T};function f(n){return{platform:process.platform,
cwd:n,variables:process.env,files:g.aq,probe:(e,s,i)=>c(e,s,{cwd:n,variables:i})}}function l({platform:n}){return n==="win32"?o().win32:o().posix}function u({platform:n},e){return n==="win32"&&!/\.exe$/i.
test(e)?`${e}.exe`:e}function r(n,e){const s=l(n);return(n.variables.PATH??n.variables.Path??"").split(s.delimiter).filter(i=>s.isAbsolute(i)).map(i=>s.join(i,u(n,e))).find(i=>n.files.isProgram(i))}function a(n,e){
const s=l(n);if(s.basename(e)===e)return r(n,e);const i=s.resolve(n.cwd,e);return[i,u(n,i)].find(I=>n.files.isProgram(I))}}),1095:(function(x,y,t){t.d(y,{K:function(){return _}});var L=t(6760);var o=t.
n(L);var g=t(1650);function _(h){const p=g.aq.read("/proc/self/mountinfo")?.split("\n")??[];const v=d=>d.replace(/\\([0-7]{3})/g,(c,f)=>String.fromCharCode(parseInt(f,8)));return p.map(d=>v(d.split(" ")[4]??
"")).filter(d=>d===h||d.startsWith(h+o().sep))}}),7321:(function(x,y,t){t.d(y,{Ap:function(){return v},CN:function(){return d},Qn:function(){return h},Uj:function(){return g},Wv:function(){return _},aj:function(){
return p}});var L=t(968);var o=t(1650);function g(){return o.aq.list("/proc").map(Number).filter(Boolean)}function _(c){const f=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(o.aq.read(`/proc/${c}/stat`)??
"");if(!f)return void 0;const[,l="",u,r,a]=f;return{pid:c,name:l,parent:Number(r),session:Number(a),isAlive:u!=="Z"}}function h(c,f){const l=o.aq.read(`/proc/${c}/environ`)?.split("\0");return l?.find(
u=>u.startsWith(`${f}=`))?.slice(f.length+1)}function p(c){return/^Max file locks +(\S+)/m.exec(o.aq.read(`/proc/${c}/limits`)??"")?.[1]}function v(c){const f=g().flatMap(r=>_(r)??[]);const l=(0,L.$z)(
f,({parent:r})=>r);const u=new Set(f.filter(({session:r})=>r===c));for(const{pid:r}of u)for(const a of l.get(r)??[])u.add(a);return[...u].map(({pid:r})=>r)}function d(){const c=/^Cpus_allowed_list:(.*)/m.
exec(o.aq.read("/proc/self/status")??"")?.[1]??"";return[...c.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,f,l=f])=>Array.from({length:Number(l)-Number(f)+1},(u,r)=>Number(f)+r))}}),9784:(function(x,y,t){
t.d(y,{e:function(){return o}});var L=t(1260);async function o(g,_,{cwd:h,variables:p=process.env,input:v}={}){const d=[];const c=[];try{const f=await(0,L.m)(`"${g}"`,[..._],{cwd:h,env:p,input:v===void 0?
void 0:Buffer.from(v),silent:true,ignoreReturnCode:true,listeners:{stdout:l=>d.push(l),stderr:l=>c.push(l)}});return{status:f,stdout:Buffer.concat(d),stderr:Buffer.concat(c).toString()}}catch{return{status:void 0,
stdout:Buffer.alloc(0),stderr:`${g} cannot be started`}}}}),8655:(function(x,y,t){t.d(y,{DW:function(){return f},QD:function(){return n},WZ:function(){return e},hV:function(){return u},nM:function(){return a},
v$:function(){return r},zd:function(){return l}});var L=t(3024);var o=t.n(L);var g=t(8161);var _=t.n(g);var h=t(6760);var p=t.n(h);var v=t(3589);var d=t(1650);function c(){return[process.env.RUNNER_TEMP].
find(s=>s&&o().existsSync(s))??_().tmpdir()}function f(){return o().mkdtempSync(p().join(c(),"cmake-rig-"))}function l(s){const i=process.getuid?.();const I=(0,v.o)(JSON.stringify([i,s]),16);const R=p().
join(c(),`cmake-rig-${I}`);const M=f();u(M,s);(0,d.CD)(()=>{o().renameSync(M,R)});const C=o().lstatSync(R,{throwIfNoEntry:false});const T=C?.isDirectory()&&(i===void 0||C.uid===i);if(!T||Object.entries(
s).some(([B,K])=>d.aq.read(p().join(R,B))!==K)){return M}r(M);return R}function u(s,i,I=420){o().mkdirSync(s,{recursive:true});for(const[R,M]of Object.entries(i)){o().writeFileSync(p().join(s,R),M,{mode:I})}}
function r(s){o().rmSync(s,{recursive:true,force:true})}function a(s){(0,d.CD)(()=>{o().unlinkSync(s)})}function n(s,i){o().mkdirSync(s,{recursive:true});return o().mkdtempSync(p().join(s,i))}function e(s,i){
o().appendFileSync(s,i)}}),2127:(function(x,y,t){t.d(y,{D:function(){return f},c:function(){return c}});var L=t(7598);var o=t.n(L);var g=t(7030);var _=t.n(g);var h=t(3059);const p=`mark=$1 parent=$2 g\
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
`;const v=1e3;function d(l){return{status:void 0,stdout:"",stderr:l}}function c(){return new Set(Object.keys(process.env).flatMap(l=>/^CMAKE_RIG_RUN_(\d+)$/.exec(l)?.[1]??[]))}class f{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:u=false}={}){this.mark=u?String((0,L.randomInt)(2**30,2**31)):"";if(h.mK){const r=["-c",p,"cmake-rig-watchdog",this.mark,String(process.pid)];const a=["pipe","ignore","ignore"];this.watchdog=
new h.RY("/bin/sh",r,{cwd:"/",variables:{},stdio:a});this.watchdog.abandon();const{input:n}=this.watchdog;if(n instanceof g.Socket)n.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const r of this.
lingering)this.forgetIfEnded(r)},v).unref()}static async ofDaemons(){const u=new f({findsDaemons:true});if(process.platform==="linux"){const r=`--locks=${u.mark}:`;await u.runSystemProgram("prlimit",[
"--pid",String(process.pid),r])}return u}start(u,r,a){const n=this.mark?{...a.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:a.variables;const e=new h.RY(u,r,{...a,variables:n});if(e.pid!==void 0){this.
watchdog?.input?.write(`add ${e.pid}
`);void e.exit.then(()=>{this.lingering.add(e);this.forgetIfEnded(e)})}return e}capture(u,r,{cwd:a,variables:n,stopSignal:e,mostCharacters:s=Infinity}){if(e?.aborted)return Promise.resolve(d(String(e.
reason)));const i=this.start(u,r,{cwd:a,variables:n,stdio:["ignore","pipe","pipe"]});return new Promise(I=>{const R=T=>{i.kill();i.abandon();I(d(T))};const M=()=>{R(String(e?.reason))};const C=T=>new Promise(
B=>{let K="";T.setEncoding("utf8").on("data",S=>{K+=S;if(K.length>s)R("it does not stop printing")});T.on("close",()=>{B(K)})});e?.addEventListener("abort",M);void Promise.all([i.exit,...i.outputs.map(
C)]).then(([T,B="",K=""])=>{e?.removeEventListener("abort",M);if(T.startError)I(d(`it cannot be started (${T.startError})`));else if(T.signal)I(d(`it died of ${T.signal}`));else I({...T,stdout:B,stderr:K})})})}runSystemProgram(u,r){
const a=["-c",'command -p "$@"',"sh",u,...r];return this.capture("/bin/sh",a,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(u){if(u.isRunning())return;this.lingering.delete(u);this.watchdog?.input?.write(`remove ${String(u.pid)}
`)}}}),2905:(function(x,y,t){t.d(y,{T0:function(){return I},tm:function(){return s},y2:function(){return i}});var L=t(3024);var o=t.n(L);var g=t(8161);var _=t.n(g);var h=t(6760);var p=t.n(h);var v=t(3342);
var d=t(1650);var c=t(1095);var f=t(8655);const l=5e3;const u=12e4;const r=encodeURIComponent(_().hostname());function a(R){const[M,C]=p().basename(R).split("@").slice(-3);const T=M===r&&(0,d.z3)(()=>process.
kill(Number(C),0));if(T instanceof v.HR&&T.reason.includes("ESRCH"))return false;return Date.now()-((0,d.L4)(R)??0)<u}function n(R){const M=d.aq.realPath(p().dirname(R));return d.aq.list(M).filter(C=>C.
startsWith(`${p().basename(R)}@`)).map(C=>p().join(M,C))}function e(R){if((0,c.K)(R).length>0)return;(0,d.CD)(()=>{(0,f.v$)(R)})}function s(R){return n(R).filter(a)}class i{path;timer;constructor(M){this.
path=M;const C=()=>{o().utimesSync(M,new Date,new Date)};this.timer=setInterval(d.CD,l,C).unref()}static open(M){for(const T of n(M))if(!a(T))e(T);const C=`${p().basename(M)}@${r}@${process.pid}@`;return(0,
d.z3)(()=>new i(d.aq.realPath((0,f.QD)(p().dirname(M),C))))}close(){clearInterval(this.timer);e(this.path)}}function I(R){return p().join(p().dirname(R),`.${p().basename(R)}.cmake-rig`)}})};;

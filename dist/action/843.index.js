"use strict";exports.id=843;exports.ids=[843,906];exports.modules={7862:(function(H,y,t){t.d(y,{x:function(){return _}});var L=t(6760);var i=t.n(L);var p=t(1650);function _(M,C=/./){const P=p.aq.read(i().join(M,"C\
MakeCache.txt"))??"";const d=[...P.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(d.flatMap(([,c="",a="",E=""])=>C.test(a)?[[c,E]]:[]))}}),1843:(function(H,y,t){t.d(y,{pack:function(){
return Z}});var L=t(6760);var i=t.n(L);var p=t(6605);var _=t(7862);var M=t(4923);var C=t(2260);var P=t(968);var d=t(2869);var c=t(3342);var a=t(5324);;const E=["--build","--build-and-test"];const f=/^CMAKE_(?:\w+_COMPILER|MAKE_PROGRAM)$/;
function o(x,w){const $=[...(0,_.x)(x)].filter(([l,I])=>f.test(l)&&I).map(([,l])=>l);const F=([l="",...I])=>$.includes(l)||/(?:cmake|ctest)(?:\.exe)?$/.test(l)&&I.some(W=>E.includes(W));const h=w.filter(
l=>[...$,...E].some(I=>l.includes(I))).map(l=>(0,c.H2)(()=>[...(0,C.Gr)(l)])).flatMap(l=>l instanceof c.HR?[]:l).filter(({name:l})=>l==="add_test").map(({args:l})=>l.map(M._n)).flatMap(([l="",...I])=>F(
I)?[l]:[]);if(h.length===0)return[];const m=(0,P.Am)(h);const O=`The machine that unpacks this archive needs the compiler for ${(0,a.hS)(m.length,"test")}: ${(0,a.KE)(m,20)}.`;const D="The archive has\
 no object files, so they compile again. Run them where you build, and leave them out elsewhere with -E in ctest-args.";return[(0,d.$e)("bad-archive",O,{hint:D})]}var s=t(4173);var n=t(3382);var e=t(1650);
var u=t(3866);var r=t(8277);;const T=["**/CMakeFiles/*.dir/link.txt","**/build.ninja","CMakeFiles/impl-*.ninja"];const A=/(?:^|\/)CMakeFiles\/[^/]+\.dir\/.+\.(?:o|obj|d|gch|pch)$/;const g=/CMakeFiles\/[^/]+\.dir\/[^";]+?\.(?:o|obj)\b(?!\.)/g;
const v=[/^\.ninja_(?:deps|log)$/,/^CMakeFiles\/\d[^/]*\/CompilerId\w+$/,/(?:^|\/)(?:_deps\/[^/]+-src|[^/]+-prefix\/src\/[^/]+)\/(?:.+\/)?\.git$/,/^Testing\/(?:Temporary|TAG|Notes|cmake-rig|\d{8}-\d{4})$/,
/^junit\/shard-\d+-of-\d+\.xml$/];function R(x){const w=[`**/${u.sX}`,"**/*.gcno",...T];const $=(0,n.globSync)(w,{cwd:x,absolute:true,followSymbolicLinks:false}).sort();return{testFiles:$.filter(F=>F.
endsWith(u.sX)).map(F=>e.aq.read(F)??""),linkFiles:$.filter(F=>/\.(?:txt|ninja)$/.test(F)),hasCoverage:$.some(F=>F.endsWith(".gcno"))}}function B({testFiles:x}){const w=x.flatMap($=>$.match(g)??[]);return new Set(
w.map($=>i().posix.normalize($)))}function K(x){const w=x.replace(/_tests(-[^/\\]*)?\.cmake$/,"_include$1.cmake");return w!==x&&(e.aq.read(w)?.includes("IS_NEWER_THAN")??false)}function S(x,w,$){const F=B(
w);const h=m=>{const O=i().join(x,m);if(A.test(m)){return F.has(m.slice(m.lastIndexOf("CMakeFiles/")))||e.aq.isFolder(O)}if(m==="Testing"||m==="junit"){return e.aq.list(O).some(l=>h(`${m}/${l}`))||e.aq.
isFile(O)}const D=m===r.TI||v.some(l=>l.test(m));return!D&&O!==$&&!K(O)};return h}var N=t(5275);var G=t(8850);var Y=t(6533);;function k(x,w){return(0,G.EI)({diagnostics:[(0,d.z3)(x,w)]})}async function Z(x){
const{root:w,cwd:$,settings:F}=x;const{archive:h,"junit-file":m}=F;if(!h)return k("bad-usage","pack needs archive, the file to write.");const O=await(0,u.w)($,F);if(O instanceof c.HR)return(0,G.EI)({diagnostics:O.
findings});const D=(0,p.oD)($,O.folder);const l=(0,u.NF)(D);const I=l instanceof c.HR?l:(0,p.ZD)(x,D);if(I)return k("bad-build",I.about(O.label));const W=R(D);const U=await(0,s.b$)(w,[D]);const z=(0,r.
KR)(w,D,U,{libraryFolders:await(0,N.L)(W.linkFiles),hasCoverage:W.hasCoverage});const j=(0,p.oD)($,h);const J=await(0,Y.FJ)(j,{name:r.TI,text:`${JSON.stringify(z,void 0,2)}
`},D,S(D,W,m&&(0,p.oD)($,m)));return J instanceof c.HR?k("write-failed",J.about(`archive ${(0,a.TL)(h)}`)):(0,G.EI)({diagnostics:[...U.diagnostics,...o(D,W.testFiles)],notes:[`Packed ${i().relative($,
O.folder)} into ${j} (${(J/2**20).toFixed(1)} MiB).`]})}}),6605:(function(H,y,t){t.d(y,{X7:function(){return f},ZD:function(){return a},gR:function(){return c},oD:function(){return d},wu:function(){return o}});
var L=t(6760);var i=t.n(L);var p=t(7862);var _=t(3342);var M=t(1650);var C=t(1095);var P=t(8277);function d(s,n){const e=i().resolve(s,n);const u=i().dirname(e);return M.aq.exists(e)||u===e?M.aq.realPath(
e):i().join(d(s,u),i().basename(e))}function c(s,n){return!(0,M.dr)(i().relative(s,n))}function a({root:s,cwd:n},e){const u=[s,n,M.aq.realPath((0,p.x)(e).get("CMAKE_HOME_DIRECTORY")??s)];const r=u.some(
T=>c(e,T))||["CMakeLists.txt",".git"].some(T=>M.aq.exists(i().join(e,T)));return r?new _.HR("it holds the sources or the working directory. An archive needs a separate folder"):void 0}function E(s,n){
return M.aq.list(s).every(e=>{const u=i().join(s,e);const r=M.aq.isFolder(u)&&n.some(T=>c(u,T));return n.includes(u)||r&&E(u,n)})}function f(s,n,e,u){const r=a(s,n);if(r)return r;if(c(n,e)){return new _.
HR("it holds the archive. Move the archive out of it")}const[T]=(0,C.K)(n);if(T)return new _.HR(`${T} is a mount point. Name a folder that has none in it`);if(M.aq.exists(n)&&!M.aq.isFolder(n))return new _.
HR("it is not a folder");const A=["CMakeCache.txt",P.TI].some(g=>M.aq.isFile(i().join(n,g)));return A||E(n,u)?void 0:new _.HR("it is neither empty nor a CMake build folder")}function o(s,n,e){const[u,
r]=[(0,p.x)(n),(0,p.x)(e)];const T=u.get("CMAKE_HOME_DIRECTORY");const A=r.get("CMAKE_HOME_DIRECTORY")??s;if(!T||M.aq.realPath(T)===M.aq.realPath(A))return void 0;const g=c(s,n)&&u.get("CMAKE_PROJECT_\
NAME")===r.get("CMAKE_PROJECT_NAME");return g?void 0:new _.HR(`it would replace ${n}, which is the build of another project: ${T}`)}}),8277:(function(H,y,t){t.d(y,{KR:function(){return a},TI:function(){
return C},_Y:function(){return E},fN:function(){return d}});var L=t(6760);var i=t.n(L);var p=t(7862);var _=t(3342);var M=t(1650);const C=".cmake-rig-archive.json";const P=1;const d=["CMAKE_COMMAND","C\
MAKE_CTEST_COMMAND","CMAKE_ROOT"];function c(f,o){if(M.aq.realPath(o)===f)return o;return i().dirname(o)===o?f:c(f,i().dirname(o))}function a(f,o,{commit:s,changes:n},e){const u=(0,p.x)(o);return{format:P,
commit:s,changes:n,root:(0,M.sq)(f),build:(0,M.sq)(o),rootInCmake:(0,M.sq)(c(f,u.get("CMAKE_HOME_DIRECTORY")??f)),buildInCmake:u.get("CMAKE_CACHEFILE_DIR")??(0,M.sq)(o),cmake:d.map(r=>u.get(r)??""),...e}}
function E(f){const o=new _.HR("its description of the build is damaged");let s;try{s={...JSON.parse(f)}}catch{return o}const{format:n,commit:e,root:u,build:r,rootInCmake:T,buildInCmake:A,cmake:g,libraryFolders:v}=s;
if(typeof n==="number"&&n>P){return new _.HR(`it has format ${n}, and this version reads format ${P}. Pack and test with the same version of cmake-rig`)}const R=[[e,u,r,T,A],g,v];const B=K=>Array.isArray(
K)&&K.every(S=>typeof S==="string");return n===P&&R.every(B)?s:o}}),5275:(function(H,y,t){t.d(y,{L:function(){return E},l:function(){return o}});var L=t(6760);var i=t.n(L);var p=t(481);var _=t.n(p);var M=t(
7075);var C=t.n(M);var P=t(968);var d=t(1650);const c=/-rpath(?:[,=]| -Xlinker )(?:"([^"]*)"|(\S+))/g;const a=/\.(?:so(?:\.\d+)*|dylib)$/;async function E(s){const n=new Set;for(const e of s){for await(const u of(0,
p.createInterface)({input:M.Readable.from((0,d.w7)(e))})){for(const[,r,T]of u.matchAll(c)){for(const A of(r??T??"").split(":"))n.add(A)}}}return[...n].filter(e=>i().isAbsolute(e))}function f(s){const n=s.
flatMap(r=>d.aq.list(r).filter(T=>a.test(T)).map(T=>({folder:r,name:T})));const e=[...(0,P.$z)(n,({name:r})=>r).values()].filter(r=>r.length>1);const u=new Set(e.flat().map(({folder:r})=>r));return s.
filter(r=>!u.has(r))}function o(s,n){const e=f(n);if(e.length===0)return s;const u=process.platform==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH";return{...s,[u]:[s[u],...e].filter(Boolean).join(":")}}}),
6533:(function(H,y,t){t.d(y,{nN:function(){return $},qT:function(){return F},T8:function(){return x},FJ:function(){return G}});var L=t(3024);var i=t.n(L);var p=t(6760);var _=t.n(p);var M=t(6466);var C=t(
8522);var P=t.n(C);var d=t(8697);var c=t(3342);var a=t(5324);var E=t(1650);var f=t(3059);var o=t(2905);var s=t(4573);;const n="\uF8F0";function e(h){return(0,s.isUtf8)(h)?h.toString():n+h.toString("la\
tin1")}function u(h){return h.startsWith(n)?Buffer.from(h.slice(1),"latin1"):Buffer.from(h)}function r(h,m){if(!m.includes(n))return _().join(h,m);const O=m.split("/").flatMap(D=>[Buffer.from("/"),u(D)]);
return Buffer.concat([Buffer.from(h),...O])}function T(h,m){for(const O of m.toReversed()){const[D,l]=[_().join(h,O),_().posix.basename(O)];if(l.startsWith(n))i().renameSync(D,r(_().dirname(D),l))}};const A=256*
1024;const g=Buffer.alloc(1024);const v=1024*1024;const R=h=>_().posix.normalize(h).replace(/\/$/,"");function B({name:h,text:m}){const O=Buffer.byteLength(m);const D=new d.lf(new d.Y9({path:h,type:"F\
ile",size:O,mode:420,mtime:new Date}));D.end(Buffer.from(m));return D}function K(h,m){const O=i().lstatSync(m);const D=O.isSymbolicLink()?i().readlinkSync(m):void 0;const l=O.isDirectory()?"Directory":
D?"SymbolicLink":"File";const[I,W]=[O.mode,new Date(O.mtimeMs)];const U=O.isFile()?O.size:0;const z=new d.lf(new d.Y9({path:h,type:l,size:U,mode:I,mtime:W,linkpath:D}));if(U===0)return z.end();i().createReadStream(
m).on("error",j=>z.destroy(j)).pipe(z);return z}function*S(h,m,O){yield m;const D={withFileTypes:true,encoding:"buffer"};for(const l of i().readdirSync(r(h,m),D)){const I=_().posix.join(m,e(l.name));if(!O(
I))continue;if(l.isDirectory())yield*S(h,I,O);else yield I}}async function*N(h,m,O){const D={cwd:m,linkCache:new Map,maxReadSize:A};yield*new d.jU(B(h));for(const l of S(m,".",O)){const I=r(m,l);yield*typeof I===
"string"?new d.EJ(l,D):new d.jU(K(l,I))}yield g}async function G(h,m,O,D){const l=o.y2.open((0,o.T0)(h));if(l instanceof c.HR)return l;const I=(0,f.Pf)(["SIGINT","SIGTERM","SIGHUP"],j=>{l.close();I();
process.kill(process.pid,j)});const W=_().join(l.path,"archive");const U=j=>j===h||j.startsWith((0,o.T0)(h));const z=j=>!U(_().join(O,j))&&D(j);try{await(0,M.pipeline)(N(m,O,z),P().createGzip({level:P().
constants.Z_BEST_SPEED,chunkSize:A}),i().createWriteStream(W));i().renameSync(W,h);return i().statSync(h).size}catch(j){if((0,E.Or)(j))return new c.HR(j.message);throw j}finally{I();l.close()}}function Y(h){
return new c.HR(`it is damaged, cut short or not made by cmake-rig pack (${h})`)}function k(h){return String(h.code).startsWith("Z_")}async function Z(h,m,O){const D={};const l=U=>{D.failure??=(0,E.Or)(
U)?new c.HR(U.message):Y(U.message)};m.on("error",l).on("eof",()=>D.isWhole=true);const I=i().createReadStream(h,{highWaterMark:A});const W=P().createGunzip({chunkSize:A});I.on("error",U=>W.destroy(U)).
pipe(W);try{for await(const U of W){m.write(U);if(D.failure||O())return D.failure}m.end()}catch(U){if(!(0,E.Or)(U)&&!k(U))throw U;l(U)}finally{I.destroy()}return D.failure??(D.isWhole?void 0:Y("its en\
d is missing"))}async function x(h,m){const O=Y(`it does not start with ${m}`);const D=[];const l={};const I=new d.iX({strict:true});I.once("entry",W=>{if(W.path!==m||W.size>v)l.result=O;W.on("end",()=>l.
result??=Buffer.concat(D).toString());W.on("data",U=>D.push(U))});return await Z(h,I,()=>l.result!==void 0)??l.result??O}function w(h){return _().win32.isAbsolute(h)||h.split(/[/\\]/).includes("..")}async function $(h,m){
const O=[];const D={};const l=(U,z)=>{const{type:j,mode:J=420,mtime:Q=new Date,linkpath:X=""}=z;if(w(U)||j==="Link"&&w(X)){D.refusal??=new c.HR(`its entry ${(0,a.TL)(U)} leads out of the folder`)}O.push(
{name:R(U),type:j,mode:J,time:Q,target:X});return!D.refusal&&j!=="SymbolicLink"};const I=new d.U1({cwd:m,filter:l,strict:true,preserveOwner:false});const W=await Z(h,I,()=>D.refusal!==void 0);return D.
refusal??W??O}function F(h,m){for(const{name:O,target:D,time:l}of m.filter(({type:I})=>I==="SymbolicLink")){const I=_().join(h,O);if(E.aq.realPath(_().dirname(I))!==_().dirname(I)){return new c.HR(`it\
s entry ${(0,a.TL)(O)} lies behind a link`)}i().symlinkSync(D,I);i().lutimesSync(I,l,l)}for(const{name:O,type:D,mode:l,time:I}of m){if(D!=="File"&&D!=="Directory")continue;const W=_().join(h,O);i().chmodSync(
W,l&511|(D==="Directory"?448:0));i().utimesSync(W,I,I)}T(h,m.map(({name:O})=>O));return void 0}}),4173:(function(H,y,t){t.d(y,{Jj:function(){return r},QN:function(){return n},b$:function(){return e},q0:function(){
return A},wm:function(){return T}});var L=t(3024);var i=t.n(L);var p=t(6760);var _=t.n(p);var M=t(968);var C=t(7862);var P=t(2869);var d=t(3342);var c=t(4857);var a=t(3589);var E=t(1650);const f={bytes:1024*
1024,files:2e3};const o={commit:"",changes:"",files:"",diagnostics:[]};function s(g,v){const R=v.map(B=>{const K=_().resolve(g,B);const S=E.aq.isFile(K)?(0,E.CD)(()=>i().statSync(K)):void 0;if(!S)return"";
const N=S.size<=f.bytes&&v.length<=f.files;const G=N?(0,E.CD)(()=>i().readFileSync(K)):void 0;return`${B} ${G?(0,a.o)(G,16):`${S.size} ${S.mtimeMs}`}
`});return(0,a.o)(R.join(""),16)}function n(g){return(0,P.$e)("bad-report",g.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function e(g,v){
const R=N=>({...o,diagnostics:[n(N)]});const B=await(0,c.D3)(g);if(B instanceof d.HR)return R(B);if(B==="")return o;const K=v.map(N=>_().relative(g,N)).filter(N=>N&&!(0,E.dr)(N));const S=await(0,c.fS)(
g,K);if(S instanceof d.HR)return R(S);return{commit:B,changes:S.diff.length>0?(0,a.o)(S.diff,16):"",files:s(g,S.untracked),diagnostics:[]}}function u({tests:g},v){const R=g.flatMap(({command:B=[],properties:{
WORKING_DIRECTORY:K=""}})=>B.filter(S=>!S.startsWith("-")).map(S=>_().resolve(v,K,S)));return s(v,(0,M.Am)(R).sort())}function r({commit:g,changes:v,files:R},B,K,{forTests:S,filterText:N},G){const Y=[
...(0,C.x)(B,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([k])=>k!=="SITE");return{commit:g,changes:v,files:g?R:u(K,B),configuration:K.configuration,options:(0,a.o)(JSON.stringify([Y,S,G]),16),filters:N}}
function T(g,v){const R=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build o\
ptions, test arguments or another sanitizer"],["files",v.commit?"was made with other untracked files":"was made with other test programs"]];return R.find(([B])=>g[B]!==v[B])?.[1]}function A({commit:g,
changes:v,configuration:R,options:B,filters:K}){const S=B?"no filter":"filters that were not recorded";return[(g?`commit ${g.slice(0,12)}`:"an unknown commit")+(v&&" with uncommitted changes"),...R?[`\
configuration ${R}`]:[],K?`the tests that ${K} selects`:S].join(", ")}}),3866:(function(H,y,t){t.d(y,{NF:function(){return s},sX:function(){return c},w:function(){return E}});var L=t(6760);var i=t.n(L);
var p=t(2869);var _=t(3342);var M=t(5324);var C=t(5552);var P=t(1650);var d=t(6906);const c="CTestTestfile.cmake";const a=["CMakeFiles","Testing","_deps"];async function E(n,e){const u=e.preset===void 0?
void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,d.g8)(n),e.preset);if(u instanceof _.HR){return new _.g7([(0,p.z3)("bad-usage",u.about("preset"))])}const r=e["build-dir"]??(u?i().relative(
n,u.build)||".":C.PZ);return{folder:i().resolve(n,r),label:`build-dir ${(0,M.TL)(r)}`,preset:u}}const f=n=>P.aq.isFile(i().join(n,"CMakeCache.txt"));function o(n){if(P.aq.isFile(i().join(n,c)))return[
n];return P.aq.list(n).filter(e=>!a.includes(e)).sort().map(e=>i().join(n,e)).filter(e=>P.aq.realPath(e)===e&&!f(e)).flatMap(e=>o(e))}function s(n){if(!P.aq.isFolder(n)){return new _.HR("the folder do\
es not exist. Configure and build first, or name another folder in build-dir")}if(P.aq.isFile(i().join(n,c)))return[n];const e=f(n)?o(P.aq.realPath(n)):[];return e.length>0?e:new _.HR("it has no tests\
. Configure a project that calls enable_testing()")}}),4857:(function(H,y,t){t.d(y,{D3:function(){return P},fS:function(){return d}});var L=t(6760);var i=t.n(L);var p=t(3342);var _=t(1650);var M=t(9784);
async function C(a,E){const f=[`--git-dir=${i().join(a,".git")}`,`--work-tree=${a}`];const{status:o,stdout:s,stderr:n}=await(0,M.e)("git",[...f,...E],{cwd:a});if(o===0||o===1&&n==="")return s;return new p.
HR(n.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}async function P(a){if(!_.aq.exists(i().join(a,".git")))return"";const E=await C(a,["rev-parse","--verify","--quiet","HEAD"]);return E instanceof
p.HR?E:E.toString().trim()}async function d(a,E){const f=["--",".",...E.map(n=>`:(exclude,literal)${(0,_.sq)(n)}`)];const[o,s]=await Promise.all([C(a,["diff-index","--patch","--full-index","--submodul\
e=diff","HEAD",...f]),C(a,["ls-files","--others","--exclude-standard","-z",...f])]);if(o instanceof p.HR)return o;if(s instanceof p.HR)return s;return{diff:o,untracked:s.toString().split("\0").filter(
Boolean)}}async function c(a){const E=["diff-index","--cached","--quiet","HEAD","--"];return(await run("git",E,{cwd:a,variables:process.env})).status===1}}),3059:(function(H,y,t){t.d(y,{Pf:function(){
return o},RY:function(){return f},mK:function(){return c}});var L=t(1421);var i=t.n(L);var p=t(8500);var _=t.n(p);var M=t(546);var C=t.n(M);var P=t(1650);var d=t(7321);const c=process.platform!=="win3\
2";const a=2e3;function E({code:s,message:n}){return{status:void 0,startError:s??n}}class f{exit;process;hasEnded=false;constructor(n,e,u){const{cwd:r,variables:T,stdio:A,isForeground:g}=u;try{const v=C()(
n,e,{cwd:r,env:T,stdio:A,detached:c&&!g});this.process=v;this.exit=new Promise(R=>{v.on("error",B=>{R(E(B))});v.on("exit",(B,K)=>{R(K?{status:void 0,signal:K}:{status:B??1})})})}catch(v){if(!(0,P.Or)(
v))throw v;this.exit=Promise.resolve(E(v))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(n=>n??
[])}signal(n){this.process?.kill(n)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(c&&this.isRunning())this.signalGroup("SIGTERM");const n=Date.now()+(c?a:0);while(this.
isRunning()&&Date.now()<n)await(0,p.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!c)(0,L.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const n=(0,d.
Ap)(this.pid);this.signalGroup("SIGKILL");for(const e of n)(0,P.CD)(()=>process.kill(e,"SIGKILL"))}abandon(){for(const n of this.outputs)n.destroy();this.process?.unref()}signalGroup(n){const{pid:e}=this;
if(e===void 0)return false;return(0,P.CD)(()=>process.kill(c?-e:e,n))??false}}function o(s,n){for(const e of s)process.on(e,n);return()=>{for(const e of s)process.off(e,n)}}}),6906:(function(H,y,t){t.
d(y,{Kp:function(){return s},wG:function(){return E},kX:function(){return f},g8:function(){return a},K7:function(){return o}});var L=t(6760);var i=t.n(L);var p=t(1650);var _=t(968);var M=t(2127);;const C=90;
const P=4e6;const d=(0,_.RZ)(()=>new M.D);async function c(n,e,{cwd:u,variables:r,seconds:T=C}){const A=new AbortController;const g=setTimeout(()=>{A.abort(`it did not answer within ${T} seconds`)},T*
1e3);const v={cwd:u,variables:r,stopSignal:A.signal,mostCharacters:P};const R=await d().capture(n,e,v);clearTimeout(g);return R};function a(n){return{platform:process.platform,cwd:n,variables:process.
env,files:p.aq,probe:(e,u,r)=>c(e,u,{cwd:n,variables:r})}}function E({platform:n}){return n==="win32"?i().win32:i().posix}function f({platform:n},e){return n==="win32"&&!/\.exe$/i.test(e)?`${e}.exe`:e}
function o(n,e){const u=E(n);return(n.variables.PATH??n.variables.Path??"").split(u.delimiter).filter(r=>u.isAbsolute(r)).map(r=>u.join(r,f(n,e))).find(r=>n.files.isProgram(r))}function s(n,e){const u=E(
n);if(u.basename(e)===e)return o(n,e);const r=u.resolve(n.cwd,e);return[r,f(n,r)].find(T=>n.files.isProgram(T))}}),1095:(function(H,y,t){t.d(y,{K:function(){return _}});var L=t(6760);var i=t.n(L);var p=t(
1650);function _(M){const C=p.aq.read("/proc/self/mountinfo")?.split("\n")??[];const P=d=>d.replace(/\\([0-7]{3})/g,(c,a)=>String.fromCharCode(parseInt(a,8)));return C.map(d=>P(d.split(" ")[4]??"")).filter(
d=>d===M||d.startsWith(M+i().sep))}}),7321:(function(H,y,t){t.d(y,{Ap:function(){return P},CN:function(){return d},Qn:function(){return M},Uj:function(){return p},Wv:function(){return _},aj:function(){
return C}});var L=t(968);var i=t(1650);function p(){return i.aq.list("/proc").map(Number).filter(Boolean)}function _(c){const a=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(i.aq.read(`/proc/${c}/stat`)??
"");if(!a)return void 0;const[,E="",f,o,s]=a;return{pid:c,name:E,parent:Number(o),session:Number(s),isAlive:f!=="Z"}}function M(c,a){const E=i.aq.read(`/proc/${c}/environ`)?.split("\0");return E?.find(
f=>f.startsWith(`${a}=`))?.slice(a.length+1)}function C(c){return/^Max file locks +(\S+)/m.exec(i.aq.read(`/proc/${c}/limits`)??"")?.[1]}function P(c){const a=p().flatMap(o=>_(o)??[]);const E=(0,L.$z)(
a,({parent:o})=>o);const f=new Set(a.filter(({session:o})=>o===c));for(const{pid:o}of f)for(const s of E.get(o)??[])f.add(s);return[...f].map(({pid:o})=>o)}function d(){const c=/^Cpus_allowed_list:(.*)/m.
exec(i.aq.read("/proc/self/status")??"")?.[1]??"";return[...c.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,a,E=a])=>Array.from({length:Number(E)-Number(a)+1},(f,o)=>Number(a)+o))}}),9784:(function(H,y,t){
t.d(y,{e:function(){return i}});var L=t(2697);async function i(p,_,{cwd:M,variables:C=process.env,input:P}={}){const d=[];const c=[];try{const a=await(0,L.m)(`"${p}"`,[..._],{cwd:M,env:C,input:P===void 0?
void 0:Buffer.from(P),silent:true,ignoreReturnCode:true,listeners:{stdout:E=>d.push(E),stderr:E=>c.push(E)}});return{status:a,stdout:Buffer.concat(d),stderr:Buffer.concat(c).toString()}}catch{return{status:void 0,
stdout:Buffer.alloc(0),stderr:`${p} cannot be started`}}}}),2127:(function(H,y,t){t.d(y,{D:function(){return a},c:function(){return c}});var L=t(7598);var i=t.n(L);var p=t(7030);var _=t.n(p);var M=t(3059);
const C=`mark=$1 parent=$2 groups=' '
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
`;const P=1e3;function d(E){return{status:void 0,stdout:"",stderr:E}}function c(){return new Set(Object.keys(process.env).flatMap(E=>/^CMAKE_RIG_RUN_(\d+)$/.exec(E)?.[1]??[]))}class a{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:f=false}={}){this.mark=f?String((0,L.randomInt)(2**30,2**31)):"";if(M.mK){const o=["-c",C,"cmake-rig-watchdog",this.mark,String(process.pid)];const s=["pipe","ignore","ignore"];this.watchdog=
new M.RY("/bin/sh",o,{cwd:"/",variables:{},stdio:s});this.watchdog.abandon();const{input:n}=this.watchdog;if(n instanceof p.Socket)n.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const o of this.
lingering)this.forgetIfEnded(o)},P).unref()}static async ofDaemons(){const f=new a({findsDaemons:true});if(process.platform==="linux"){const o=`--locks=${f.mark}:`;await f.runSystemProgram("prlimit",[
"--pid",String(process.pid),o])}return f}start(f,o,s){const n=this.mark?{...s.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:s.variables;const e=new M.RY(f,o,{...s,variables:n});if(e.pid!==void 0){this.
watchdog?.input?.write(`add ${e.pid}
`);void e.exit.then(()=>{this.lingering.add(e);this.forgetIfEnded(e)})}return e}capture(f,o,{cwd:s,variables:n,stopSignal:e,mostCharacters:u=Infinity}){if(e?.aborted)return Promise.resolve(d(String(e.
reason)));const r=this.start(f,o,{cwd:s,variables:n,stdio:["ignore","pipe","pipe"]});return new Promise(T=>{const A=R=>{r.kill();r.abandon();T(d(R))};const g=()=>{A(String(e?.reason))};const v=R=>new Promise(
B=>{let K="";R.setEncoding("utf8").on("data",S=>{K+=S;if(K.length>u)A("it does not stop printing")});R.on("close",()=>{B(K)})});e?.addEventListener("abort",g);void Promise.all([r.exit,...r.outputs.map(
v)]).then(([R,B="",K=""])=>{e?.removeEventListener("abort",g);if(R.startError)T(d(`it cannot be started (${R.startError})`));else if(R.signal)T(d(`it died of ${R.signal}`));else T({...R,stdout:B,stderr:K})})})}runSystemProgram(f,o){
const s=["-c",'command -p "$@"',"sh",f,...o];return this.capture("/bin/sh",s,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(f){if(f.isRunning())return;this.lingering.delete(f);this.watchdog?.input?.write(`remove ${String(f.pid)}
`)}}}),2905:(function(H,y,t){t.d(y,{T0:function(){return T},tm:function(){return u},y2:function(){return r}});var L=t(3024);var i=t.n(L);var p=t(8161);var _=t.n(p);var M=t(6760);var C=t.n(M);var P=t(3342);
var d=t(1650);var c=t(1095);var a=t(8655);const E=5e3;const f=12e4;const o=encodeURIComponent(_().hostname());function s(A){const[g,v]=C().basename(A).split("@").slice(-3);const R=g===o&&(0,d.z3)(()=>process.
kill(Number(v),0));if(R instanceof P.HR&&R.reason.includes("ESRCH"))return false;return Date.now()-((0,d.L4)(A)??0)<f}function n(A){const g=d.aq.realPath(C().dirname(A));return d.aq.list(g).filter(v=>v.
startsWith(`${C().basename(A)}@`)).map(v=>C().join(g,v))}function e(A){if((0,c.K)(A).length>0)return;(0,d.CD)(()=>{(0,a.v$)(A)})}function u(A){return n(A).filter(s)}class r{path;timer;constructor(g){this.
path=g;const v=()=>{i().utimesSync(g,new Date,new Date)};this.timer=setInterval(d.CD,E,v).unref()}static open(g){for(const R of n(g))if(!s(R))e(R);const v=`${C().basename(g)}@${o}@${process.pid}@`;return(0,
d.z3)(()=>new r(d.aq.realPath((0,a.QD)(C().dirname(g),v))))}close(){clearInterval(this.timer);e(this.path)}}function T(A){return C().join(C().dirname(A),`.${C().basename(A)}.cmake-rig`)}})};;

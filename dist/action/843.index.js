"use strict";exports.id=843;exports.ids=[843,94];exports.modules={7862:(function(H,y,t){t.d(y,{x:function(){return E}});var L=t(6760);var c=t.n(L);var p=t(1650);function E(u,T=/./){const O=p.aq.read(c().join(u,"CM\
akeCache.txt"))??"";const M=[...O.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(M.flatMap(([,i="",D="",g=""])=>T.test(D)?[[i,g]]:[]))}}),1843:(function(H,y,t){t.r(y);t.d(y,{pack:function(){
return X}});var L=t(6760);var c=t.n(L);var p=t(6605);var E=t(7862);var u=t(4923);var T=t(2260);var O=t(968);var M=t(2869);var i=t(3342);var D=t(5324);;const g=["--build","--build-and-test"];const l=/^CMAKE_(?:\w+_COMPILER|MAKE_PROGRAM)$/;
function f(F,w){const $=[...(0,E.x)(F)].filter(([a,C])=>l.test(a)&&C).map(([,a])=>a);const x=([a="",...C])=>$.includes(a)||/(?:cmake|ctest)(?:\.exe)?$/.test(a)&&C.some(W=>g.includes(W));const d=w.filter(
a=>[...$,...g].some(C=>a.includes(C))).map(a=>(0,i.H2)(()=>[...(0,T.Gr)(a)])).flatMap(a=>a instanceof i.HR?[]:a).filter(({name:a})=>a==="add_test").map(({args:a})=>a.map(u._n)).flatMap(([a="",...C])=>x(
C)?[a]:[]);if(d.length===0)return[];const h=(0,O.Am)(d);const _=`The machine that unpacks this archive needs the compiler for ${(0,D.hS)(h.length,"test")}: ${(0,D.KE)(h,20)}.`;const m="The archive has\
 no object files, so they compile again. Run them where you build, and leave them out elsewhere with -E in ctest-args.";return[(0,M.$e)("bad-archive",_,{hint:m})]}var o=t(4173);var n=t(3382);var e=t(1650);
var r=t(3866);var s=t(8277);;const R=["**/CMakeFiles/*.dir/link.txt","**/build.ninja","CMakeFiles/impl-*.ninja"];const I=/(?:^|\/)CMakeFiles\/[^/]+\.dir\/.+\.(?:o|obj|d|gch|pch)$/;const P=/CMakeFiles\/[^/]+\.dir\/[^";]+?\.(?:o|obj)\b(?!\.)/g;
const v=[/^\.ninja_(?:deps|log)$/,/^CMakeFiles\/\d[^/]*\/CompilerId\w+$/,/(?:^|\/)(?:_deps\/[^/]+-src|[^/]+-prefix\/src\/[^/]+)\/(?:.+\/)?\.git$/,/^Testing\/(?:Temporary|TAG|Notes|cmake-rig|\d{8}-\d{4})$/,
/^junit\/shard-\d+-of-\d+\.xml$/];function A(F){const w=[`**/${r.sX}`,"**/*.gcno",...R];const $=(0,n.globSync)(w,{cwd:F,absolute:true,followSymbolicLinks:false}).sort();return{testFiles:$.filter(x=>x.
endsWith(r.sX)).map(x=>e.aq.read(x)??""),linkFiles:$.filter(x=>/\.(?:txt|ninja)$/.test(x)),hasCoverage:$.some(x=>x.endsWith(".gcno"))}}function B({testFiles:F}){const w=F.flatMap($=>$.match(P)??[]);return new Set(
w.map($=>c().posix.normalize($)))}function K(F){const w=F.replace(/_tests(-[^/\\]*)?\.cmake$/,"_include$1.cmake");return w!==F&&(e.aq.read(w)?.includes("IS_NEWER_THAN")??false)}function U(F,w,$){const x=B(
w);const d=h=>{const _=c().join(F,h);if(I.test(h)){return x.has(h.slice(h.lastIndexOf("CMakeFiles/")))||e.aq.isFolder(_)}if(h==="Testing"||h==="junit"){return e.aq.list(_).some(a=>d(`${h}/${a}`))||e.aq.
isFile(_)}const m=h===s.TI||v.some(a=>a.test(h));return!m&&_!==$&&!K(_)};return d}var N=t(5275);var G=t(8850);var Y=t(6533);;function J(F,w){return(0,G.EI)({diagnostics:[(0,M.z3)(F,w)]})}async function X(F){
const{root:w,cwd:$,settings:x}=F;const{archive:d,"junit-file":h}=x;if(!d)return J("bad-usage","pack needs archive, the file to write.");const _=await(0,r.w)($,x);if(_ instanceof i.HR)return(0,G.EI)({diagnostics:_.
findings});const m=(0,p.oD)($,_.folder);const a=(0,r.NF)(m);const C=a instanceof i.HR?a:(0,p.ZD)(F,m);if(C)return J("bad-build",C.about(_.label));const W=A(m);const S=await(0,o.b$)(w,[m]);const z=(0,s.
KR)(w,m,S,{libraryFolders:await(0,N.L)(W.linkFiles),hasCoverage:W.hasCoverage});const j=(0,p.oD)($,d);const Z=await(0,Y.FJ)(j,{name:s.TI,text:`${JSON.stringify(z,void 0,2)}
`},m,U(m,W,h&&(0,p.oD)($,h)));return Z instanceof i.HR?J("write-failed",Z.about(`archive ${(0,D.TL)(d)}`)):(0,G.EI)({diagnostics:[...S.diagnostics,...f(m,W.testFiles)],notes:[`Packed ${c().relative($,
_.folder)} into ${j} (${(Z/2**20).toFixed(1)} MiB).`]})}}),6605:(function(H,y,t){t.d(y,{X7:function(){return l},ZD:function(){return D},gR:function(){return i},oD:function(){return M},wu:function(){return f}});
var L=t(6760);var c=t.n(L);var p=t(7862);var E=t(3342);var u=t(1650);var T=t(1095);var O=t(8277);function M(o,n){const e=c().resolve(o,n);const r=c().dirname(e);return u.aq.exists(e)||r===e?u.aq.realPath(
e):c().join(M(o,r),c().basename(e))}function i(o,n){return!(0,u.dr)(c().relative(o,n))}function D({root:o,cwd:n},e){const r=[o,n,u.aq.realPath((0,p.x)(e).get("CMAKE_HOME_DIRECTORY")??o)];const s=r.some(
R=>i(e,R))||["CMakeLists.txt",".git"].some(R=>u.aq.exists(c().join(e,R)));return s?new E.HR("it holds the sources or the working directory. An archive needs a separate folder"):void 0}function g(o,n){
return u.aq.list(o).every(e=>{const r=c().join(o,e);const s=u.aq.isFolder(r)&&n.some(R=>i(r,R));return n.includes(r)||s&&g(r,n)})}function l(o,n,e,r){const s=D(o,n);if(s)return s;if(i(n,e)){return new E.
HR("it holds the archive. Move the archive out of it")}const[R]=(0,T.K)(n);if(R)return new E.HR(`${R} is a mount point. Name a folder that has none in it`);if(u.aq.exists(n)&&!u.aq.isFolder(n))return new E.
HR("it is not a folder");const I=["CMakeCache.txt",O.TI].some(P=>u.aq.isFile(c().join(n,P)));return I||g(n,r)?void 0:new E.HR("it is neither empty nor a CMake build folder")}function f(o,n,e){const[r,
s]=[(0,p.x)(n),(0,p.x)(e)];const R=r.get("CMAKE_HOME_DIRECTORY");const I=s.get("CMAKE_HOME_DIRECTORY")??o;if(!R||u.aq.realPath(R)===u.aq.realPath(I))return void 0;const P=i(o,n)&&r.get("CMAKE_PROJECT_\
NAME")===s.get("CMAKE_PROJECT_NAME");return P?void 0:new E.HR(`it would replace ${n}, which is the build of another project: ${R}`)}}),8277:(function(H,y,t){t.d(y,{KR:function(){return D},TI:function(){
return T},_Y:function(){return g},fN:function(){return M}});var L=t(6760);var c=t.n(L);var p=t(7862);var E=t(3342);var u=t(1650);const T=".cmake-rig-archive.json";const O=1;const M=["CMAKE_COMMAND","C\
MAKE_CTEST_COMMAND","CMAKE_ROOT"];function i(l,f){if(u.aq.realPath(f)===l)return f;return c().dirname(f)===f?l:i(l,c().dirname(f))}function D(l,f,{commit:o,changes:n},e){const r=(0,p.x)(f);return{format:O,
commit:o,changes:n,root:(0,u.sq)(l),build:(0,u.sq)(f),rootInCmake:(0,u.sq)(i(l,r.get("CMAKE_HOME_DIRECTORY")??l)),buildInCmake:r.get("CMAKE_CACHEFILE_DIR")??(0,u.sq)(f),cmake:M.map(s=>r.get(s)??""),...e}}
function g(l){const f=new E.HR("its description of the build is damaged");let o;try{o={...JSON.parse(l)}}catch{return f}const{format:n,commit:e,root:r,build:s,rootInCmake:R,buildInCmake:I,cmake:P,libraryFolders:v}=o;
if(typeof n==="number"&&n>O){return new E.HR(`it has format ${n}, and this version reads format ${O}. Pack and test with the same version of cmake-rig`)}const A=[[e,r,s,R,I],P,v];const B=K=>Array.isArray(
K)&&K.every(U=>typeof U==="string");return n===O&&A.every(B)?o:f}}),5275:(function(H,y,t){t.d(y,{L:function(){return g},l:function(){return f}});var L=t(6760);var c=t.n(L);var p=t(481);var E=t.n(p);var u=t(
7075);var T=t.n(u);var O=t(968);var M=t(1650);const i=/-rpath(?:[,=]| -Xlinker )(?:"([^"]*)"|(\S+))/g;const D=/\.(?:so(?:\.\d+)*|dylib)$/;async function g(o){const n=new Set;for(const e of o){for await(const r of(0,
p.createInterface)({input:u.Readable.from((0,M.w7)(e))})){for(const[,s,R]of r.matchAll(i)){for(const I of(s??R??"").split(":"))n.add(I)}}}return[...n].filter(e=>c().isAbsolute(e))}function l(o){const n=o.
flatMap(s=>M.aq.list(s).filter(R=>D.test(R)).map(R=>({folder:s,name:R})));const e=[...(0,O.$z)(n,({name:s})=>s).values()].filter(s=>s.length>1);const r=new Set(e.flat().map(({folder:s})=>s));return o.
filter(s=>!r.has(s))}function f(o,n){const e=l(n);if(e.length===0)return o;const r=process.platform==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH";return{...o,[r]:[o[r],...e].filter(Boolean).join(":")}}}),
6533:(function(H,y,t){t.d(y,{nN:function(){return $},qT:function(){return x},T8:function(){return F},FJ:function(){return G}});var L=t(3024);var c=t.n(L);var p=t(6760);var E=t.n(p);var u=t(6466);var T=t(
8522);var O=t.n(T);var M=t(8697);var i=t(3342);var D=t(5324);var g=t(1650);var l=t(3059);var f=t(2905);var o=t(4573);;const n="\uF8F0";function e(d){return(0,o.isUtf8)(d)?d.toString():n+d.toString("la\
tin1")}function r(d){return d.startsWith(n)?Buffer.from(d.slice(1),"latin1"):Buffer.from(d)}function s(d,h){if(!h.includes(n))return E().join(d,h);const _=h.split("/").flatMap(m=>[Buffer.from("/"),r(m)]);
return Buffer.concat([Buffer.from(d),..._])}function R(d,h){for(const _ of h.toReversed()){const[m,a]=[E().join(d,_),E().posix.basename(_)];if(a.startsWith(n))c().renameSync(m,s(E().dirname(m),a))}};const I=256*
1024;const P=Buffer.alloc(1024);const v=1024*1024;const A=d=>E().posix.normalize(d).replace(/\/$/,"");function B({name:d,text:h}){const _=Buffer.byteLength(h);const m=new M.lf(new M.Y9({path:d,type:"F\
ile",size:_,mode:420,mtime:new Date}));m.end(Buffer.from(h));return m}function K(d,h){const _=c().lstatSync(h);const m=_.isSymbolicLink()?c().readlinkSync(h):void 0;const a=_.isDirectory()?"Directory":
m?"SymbolicLink":"File";const[C,W]=[_.mode,new Date(_.mtimeMs)];const S=_.isFile()?_.size:0;const z=new M.lf(new M.Y9({path:d,type:a,size:S,mode:C,mtime:W,linkpath:m}));if(S===0)return z.end();c().createReadStream(
h).on("error",j=>z.destroy(j)).pipe(z);return z}function*U(d,h,_){yield h;const m={withFileTypes:true,encoding:"buffer"};for(const a of c().readdirSync(s(d,h),m)){const C=E().posix.join(h,e(a.name));if(!_(
C))continue;if(a.isDirectory())yield*U(d,C,_);else yield C}}async function*N(d,h,_){const m={cwd:h,linkCache:new Map,maxReadSize:I};yield*new M.jU(B(d));for(const a of U(h,".",_)){const C=s(h,a);yield*typeof C===
"string"?new M.EJ(a,m):new M.jU(K(a,C))}yield P}async function G(d,h,_,m){const a=f.y2.open((0,f.T0)(d));if(a instanceof i.HR)return a;const C=(0,l.Pf)(["SIGINT","SIGTERM","SIGHUP"],j=>{a.close();C();
process.kill(process.pid,j)});const W=E().join(a.path,"archive");const S=j=>j===d||j.startsWith((0,f.T0)(d));const z=j=>!S(E().join(_,j))&&m(j);try{await(0,u.pipeline)(N(h,_,z),O().createGzip({level:O().
constants.Z_BEST_SPEED,chunkSize:I}),c().createWriteStream(W));c().renameSync(W,d);return c().statSync(d).size}catch(j){if((0,g.Or)(j))return new i.HR(j.message);throw j}finally{C();a.close()}}function Y(d){
return new i.HR(`it is damaged, cut short or not made by cmake-rig pack (${d})`)}function J(d){return String(d.code).startsWith("Z_")}async function X(d,h,_){const m={};const a=S=>{m.failure??=(0,g.Or)(
S)?new i.HR(S.message):Y(S.message)};h.on("error",a).on("eof",()=>m.isWhole=true);const C=c().createReadStream(d,{highWaterMark:I});const W=O().createGunzip({chunkSize:I});C.on("error",S=>W.destroy(S)).
pipe(W);try{for await(const S of W){h.write(S);if(m.failure||_())return m.failure}h.end()}catch(S){if(!(0,g.Or)(S)&&!J(S))throw S;a(S)}finally{C.destroy()}return m.failure??(m.isWhole?void 0:Y("its en\
d is missing"))}async function F(d,h){const _=Y(`it does not start with ${h}`);const m=[];const a={};const C=new M.iX({strict:true});C.once("entry",W=>{if(W.path!==h||W.size>v)a.result=_;W.on("end",()=>a.
result??=Buffer.concat(m).toString());W.on("data",S=>m.push(S))});return await X(d,C,()=>a.result!==void 0)??a.result??_}function w(d){return E().win32.isAbsolute(d)||d.split(/[/\\]/).includes("..")}async function $(d,h){
const _=[];const m={};const a=(S,z)=>{const{type:j,mode:Z=420,mtime:Q=new Date,linkpath:k=""}=z;if(w(S)||j==="Link"&&w(k)){m.refusal??=new i.HR(`its entry ${(0,D.TL)(S)} leads out of the folder`)}_.push(
{name:A(S),type:j,mode:Z,time:Q,target:k});return!m.refusal&&j!=="SymbolicLink"};const C=new M.U1({cwd:h,filter:a,strict:true,preserveOwner:false});const W=await X(d,C,()=>m.refusal!==void 0);return m.
refusal??W??_}function x(d,h){for(const{name:_,target:m,time:a}of h.filter(({type:C})=>C==="SymbolicLink")){const C=E().join(d,_);if(g.aq.realPath(E().dirname(C))!==E().dirname(C)){return new i.HR(`it\
s entry ${(0,D.TL)(_)} lies behind a link`)}c().symlinkSync(m,C);c().lutimesSync(C,a,a)}for(const{name:_,type:m,mode:a,time:C}of h){if(m!=="File"&&m!=="Directory")continue;const W=E().join(d,_);c().chmodSync(
W,a&511|(m==="Directory"?448:0));c().utimesSync(W,C,C)}R(d,h.map(({name:_})=>_));return void 0}}),4173:(function(H,y,t){t.d(y,{Jj:function(){return s},QN:function(){return n},b$:function(){return e},q0:function(){
return I},wm:function(){return R}});var L=t(3024);var c=t.n(L);var p=t(6760);var E=t.n(p);var u=t(968);var T=t(7862);var O=t(2869);var M=t(3342);var i=t(4857);var D=t(3589);var g=t(1650);const l={bytes:1024*
1024,files:2e3};const f={commit:"",changes:"",files:"",diagnostics:[]};function o(P,v){const A=v.map(B=>{const K=E().resolve(P,B);const U=g.aq.isFile(K)?(0,g.CD)(()=>c().statSync(K)):void 0;if(!U)return"";
const N=U.size<=l.bytes&&v.length<=l.files;const G=N?(0,g.CD)(()=>c().readFileSync(K)):void 0;return`${B} ${G?(0,D.o)(G,16):`${U.size} ${U.mtimeMs}`}
`});return(0,D.o)(A.join(""),16)}function n(P){return(0,O.$e)("bad-report",P.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function e(P,v){
const A=N=>({...f,diagnostics:[n(N)]});const B=await(0,i.D3)(P);if(B instanceof M.HR)return A(B);if(B==="")return f;const K=v.map(N=>E().relative(P,N)).filter(N=>N&&!(0,g.dr)(N));const U=await(0,i.fS)(
P,K);if(U instanceof M.HR)return A(U);return{commit:B,changes:U.diff.length>0?(0,D.o)(U.diff,16):"",files:o(P,U.untracked),diagnostics:[]}}function r({tests:P},v){const A=P.flatMap(({command:B=[],properties:{
WORKING_DIRECTORY:K=""}})=>B.filter(U=>!U.startsWith("-")).map(U=>E().resolve(v,K,U)));return o(v,(0,u.Am)(A).sort())}function s({commit:P,changes:v,files:A},B,K,{forTests:U,filterText:N},G){const Y=[
...(0,T.x)(B,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([J])=>J!=="SITE");return{commit:P,changes:v,files:P?A:r(K,B),configuration:K.configuration,options:(0,D.o)(JSON.stringify([Y,U,G]),16),filters:N}}
function R(P,v){const A=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build o\
ptions, test arguments or another sanitizer"],["files",v.commit?"was made with other untracked files":"was made with other test programs"]];return A.find(([B])=>P[B]!==v[B])?.[1]}function I({commit:P,
changes:v,configuration:A,options:B,filters:K}){const U=B?"no filter":"filters that were not recorded";return[(P?`commit ${P.slice(0,12)}`:"an unknown commit")+(v&&" with uncommitted changes"),...A?[`\
configuration ${A}`]:[],K?`the tests that ${K} selects`:U].join(", ")}}),3866:(function(H,y,t){t.d(y,{NF:function(){return o},sX:function(){return i},w:function(){return g}});var L=t(6760);var c=t.n(L);
var p=t(2869);var E=t(3342);var u=t(5324);var T=t(5552);var O=t(1650);var M=t(6906);const i="CTestTestfile.cmake";const D=["CMakeFiles","Testing","_deps"];async function g(n,e){const r=e.preset===void 0?
void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,M.g8)(n),e.preset);if(r instanceof E.HR){return new E.g7([(0,p.z3)("bad-usage",r.about("preset"))])}const s=e["build-dir"]??(r?c().relative(
n,r.build)||".":T.PZ);return{folder:c().resolve(n,s),label:`build-dir ${(0,u.TL)(s)}`,preset:r}}const l=n=>O.aq.isFile(c().join(n,"CMakeCache.txt"));function f(n){if(O.aq.isFile(c().join(n,i)))return[
n];return O.aq.list(n).filter(e=>!D.includes(e)).sort().map(e=>c().join(n,e)).filter(e=>O.aq.realPath(e)===e&&!l(e)).flatMap(e=>f(e))}function o(n){if(!O.aq.isFolder(n)){return new E.HR("the folder do\
es not exist. Configure and build first, or give another build-dir or a preset")}if(O.aq.isFile(c().join(n,i)))return[n];const e=l(n)?f(O.aq.realPath(n)):[];return e.length>0?e:new E.HR("it has no tes\
ts. Configure a project that calls enable_testing()")}}),4857:(function(H,y,t){t.d(y,{D3:function(){return T},fS:function(){return O}});var L=t(3342);var c=t(1650);var p=t(9784);var E=t(8902);async function u(i,D){
const g=await(0,p.e)("git",[...(0,E.Bt)(i),...D],{cwd:i});const l=g.status===1&&g.stderr==="";return g.status===0||l?g.stdout:(0,p.g)("git",g)}async function T(i){if(!(0,E.VI)(i))return"";const D=await u(
i,["rev-parse","--verify","--quiet","HEAD"]);return D instanceof L.HR?D:D.toString().trim()}async function O(i,D){const g=["--",".",...D.map(o=>`:(exclude,literal)${(0,c.sq)(o)}`)];const[l,f]=await Promise.
all([u(i,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...g]),u(i,["ls-files","--others","--exclude-standard","-z",...g])]);if(l instanceof L.HR)return l;if(f instanceof L.HR)return f;
return{diff:l,untracked:f.toString().split("\0").filter(Boolean)}}async function M(i){const D=["diff-index","--cached","--quiet","HEAD","--"];return(await run("git",D,{cwd:i,variables:process.env})).status===
1}}),3059:(function(H,y,t){t.d(y,{Pf:function(){return f},RY:function(){return l},mK:function(){return i}});var L=t(1421);var c=t.n(L);var p=t(8500);var E=t.n(p);var u=t(546);var T=t.n(u);var O=t(1650);
var M=t(7321);const i=process.platform!=="win32";const D=2e3;function g({code:o,message:n}){return{status:void 0,startError:o??n}}class l{exit;process;hasEnded=false;constructor(n,e,r){const{cwd:s,variables:R,
stdio:I,isForeground:P}=r;try{const v=T()(n,e,{cwd:s,env:R,stdio:I,detached:i&&!P});this.process=v;this.exit=new Promise(A=>{v.on("error",B=>{A(g(B))});v.on("exit",(B,K)=>{A(K?{status:void 0,signal:K}:
{status:B??1})})})}catch(v){if(!(0,O.Or)(v))throw v;this.exit=Promise.resolve(g(v))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.
stdout,this.process?.stderr].flatMap(n=>n??[])}signal(n){this.process?.kill(n)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(i&&this.isRunning())this.signalGroup(
"SIGTERM");const n=Date.now()+(i?D:0);while(this.isRunning()&&Date.now()<n)await(0,p.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!i)(0,L.spawnSync)("taskkill",
["/T","/F","/PID",String(this.pid)]);const n=(0,M.Ap)(this.pid);this.signalGroup("SIGKILL");for(const e of n)(0,O.CD)(()=>process.kill(e,"SIGKILL"))}abandon(){for(const n of this.outputs)n.destroy();this.
process?.unref()}signalGroup(n){const{pid:e}=this;if(e===void 0)return false;return(0,O.CD)(()=>process.kill(i?-e:e,n))??false}}function f(o,n){for(const e of o)process.on(e,n);return()=>{for(const e of o)
process.off(e,n)}}}),3589:(function(H,y,t){t.d(y,{o:function(){return p}});var L=t(7598);var c=t.n(L);function p(E,u){return(0,L.createHash)("sha256").update(E).digest("hex").slice(0,u)}}),6906:(function(H,y,t){
t.d(y,{Kp:function(){return o},wG:function(){return g},kX:function(){return l},g8:function(){return D},K7:function(){return f}});var L=t(6760);var c=t.n(L);var p=t(1650);var E=t(968);var u=t(2127);;const T=90;
const O=4e6;const M=(0,E.RZ)(()=>new u.D);async function i(n,e,{cwd:r,variables:s,seconds:R=T}){const I=new AbortController;const P=setTimeout(()=>{I.abort(`it did not answer within ${R} seconds`)},R*
1e3);const v={cwd:r,variables:s,stopSignal:I.signal,mostCharacters:O};const A=await M().capture(n,e,v);clearTimeout(P);return A};function D(n){return{platform:process.platform,cwd:n,variables:process.
env,files:p.aq,probe:(e,r,s)=>i(e,r,{cwd:n,variables:s})}}function g({platform:n}){return n==="win32"?c().win32:c().posix}function l({platform:n},e){return n==="win32"&&!/\.exe$/i.test(e)?`${e}.exe`:e}
function f(n,e){const r=g(n);return(n.variables.PATH??n.variables.Path??"").split(r.delimiter).filter(s=>r.isAbsolute(s)).map(s=>r.join(s,l(n,e))).find(s=>n.files.isProgram(s))}function o(n,e){const r=g(
n);if(r.basename(e)===e)return f(n,e);const s=r.resolve(n.cwd,e);return[s,l(n,s)].find(R=>n.files.isProgram(R))}}),1095:(function(H,y,t){t.d(y,{K:function(){return E}});var L=t(6760);var c=t.n(L);var p=t(
1650);function E(u){const T=p.aq.read("/proc/self/mountinfo")?.split("\n")??[];const O=M=>M.replace(/\\([0-7]{3})/g,(i,D)=>String.fromCharCode(parseInt(D,8)));return T.map(M=>O(M.split(" ")[4]??"")).filter(
M=>M===u||M.startsWith(u+c().sep))}}),9784:(function(H,y,t){t.d(y,{e:function(){return E},g:function(){return p}});var L=t(2697);var c=t(3342);function p(u,{stderr:T}){return new c.HR(T.trim().split("\
\n",1).join("").replace(/\.$/,"")||`${u} failed`)}async function E(u,T,{cwd:O,variables:M=process.env,input:i}={}){const D=[];const g=[];try{const l=await(0,L.m)(`"${u}"`,[...T],{cwd:O,env:M,input:i===
void 0?void 0:Buffer.from(i),silent:true,ignoreReturnCode:true,listeners:{stdout:f=>D.push(f),stderr:f=>g.push(f)}});return{status:l,stdout:Buffer.concat(D),stderr:Buffer.concat(g).toString()}}catch{return{
status:void 0,stdout:Buffer.alloc(0),stderr:`${u} cannot be started`}}}}),2127:(function(H,y,t){t.d(y,{D:function(){return D},c:function(){return i}});var L=t(7598);var c=t.n(L);var p=t(7030);var E=t.
n(p);var u=t(3059);const T=`mark=$1 parent=$2 groups=' '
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
`;const O=1e3;function M(g){return{status:void 0,stdout:"",stderr:g}}function i(){return new Set(Object.keys(process.env).flatMap(g=>/^CMAKE_RIG_RUN_(\d+)$/.exec(g)?.[1]??[]))}class D{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:l=false}={}){this.mark=l?String((0,L.randomInt)(2**30,2**31)):"";if(u.mK){const f=["-c",T,"cmake-rig-watchdog",this.mark,String(process.pid)];const o=["pipe","ignore","ignore"];this.watchdog=
new u.RY("/bin/sh",f,{cwd:"/",variables:{},stdio:o});this.watchdog.abandon();const{input:n}=this.watchdog;if(n instanceof p.Socket)n.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const f of this.
lingering)this.forgetIfEnded(f)},O).unref()}static async ofDaemons(){const l=new D({findsDaemons:true});if(process.platform==="linux"){const f=`--locks=${l.mark}:`;await l.runSystemProgram("prlimit",[
"--pid",String(process.pid),f])}return l}start(l,f,o){const n=this.mark?{...o.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:o.variables;const e=new u.RY(l,f,{...o,variables:n});if(e.pid!==void 0){this.
watchdog?.input?.write(`add ${e.pid}
`);void e.exit.then(()=>{this.lingering.add(e);this.forgetIfEnded(e)})}return e}capture(l,f,{cwd:o,variables:n,stopSignal:e,mostCharacters:r=Infinity}){if(e?.aborted)return Promise.resolve(M(String(e.
reason)));const s=this.start(l,f,{cwd:o,variables:n,stdio:["ignore","pipe","pipe"]});return new Promise(R=>{const I=A=>{s.kill();s.abandon();R(M(A))};const P=()=>{I(String(e?.reason))};const v=A=>new Promise(
B=>{let K="";A.setEncoding("utf8").on("data",U=>{K+=U;if(K.length>r)I("it does not stop printing")});A.on("close",()=>{B(K)})});e?.addEventListener("abort",P);void Promise.all([s.exit,...s.outputs.map(
v)]).then(([A,B="",K=""])=>{e?.removeEventListener("abort",P);if(A.startError)R(M(`it cannot be started (${A.startError})`));else if(A.signal)R(M(`it died of ${A.signal}`));else R({...A,stdout:B,stderr:K})})})}runSystemProgram(l,f){
const o=["-c",'command -p "$@"',"sh",l,...f];return this.capture("/bin/sh",o,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(l){if(l.isRunning())return;this.lingering.delete(l);this.watchdog?.input?.write(`remove ${String(l.pid)}
`)}}}),2905:(function(H,y,t){t.d(y,{T0:function(){return R},tm:function(){return r},y2:function(){return s}});var L=t(3024);var c=t.n(L);var p=t(8161);var E=t.n(p);var u=t(6760);var T=t.n(u);var O=t(1650);
var M=t(1095);var i=t(7321);var D=t(8655);const g=5e3;const l=12e4;const f=encodeURIComponent(E().hostname());function o(I){const[P,v]=T().basename(I).split("@").slice(-3);if(P===f&&(0,i.hY)(Number(v)))
return false;return Date.now()-((0,O.L4)(I)??0)<l}function n(I){const P=O.aq.realPath(T().dirname(I));return O.aq.list(P).filter(v=>v.startsWith(`${T().basename(I)}@`)).map(v=>T().join(P,v))}function e(I){
if((0,M.K)(I).length>0)return;(0,O.CD)(()=>{(0,D.v$)(I)})}function r(I){return n(I).filter(o)}class s{path;timer;constructor(P){this.path=P;const v=()=>{c().utimesSync(P,new Date,new Date)};this.timer=
setInterval(O.CD,g,v).unref()}static open(P){for(const A of n(P))if(!o(A))e(A);const v=`${T().basename(P)}@${f}@${process.pid}@`;return(0,O.z3)(()=>new s(O.aq.realPath((0,D.QD)(T().dirname(P),v))))}close(){
clearInterval(this.timer);e(this.path)}}function R(I){return T().join(T().dirname(I),`.${T().basename(I)}.cmake-rig`)}})};;

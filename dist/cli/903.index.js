"use strict";exports.id=903;exports.ids=[903,857];exports.modules={4923:(function(W,C,t){t.d(C,{DZ:function(){return i},MJ:function(){return g},MV:function(){return o},Su:function(){return e},Vp:function(){return s},
_n:function(){return m},b9:function(){return h},ce:function(){return c},de:function(){return f},hD:function(){return M}});var l=t(3342);var u=t(5324);const E={"\\":"\\\\",'"':'\\"',"\n":"\\n","\r":"\\r"};
const v={n:"\n",r:"\r",t:"	","\n":"",";":"\\;"};const p=/[\\"\n\r]/g;const D=/^[^\s()#"\\;[\]]+$/;const _=/\$[\w/.+-]*\{|[^\w/.+-]/g;function M(n){return`"${n.replace(p,r=>E[r]??r)}"`}function c(n){return M(
n).replaceAll("$","\\$")}function f(n){return D.test(n)?n:M(n)}function m(n){if(n.startsWith("[")){const a=/^\[(=*)\[\n?(.*)\]\1\]$/s.exec(n)?.[2];if(a!==void 0)return a}const r=n.startsWith('"')?n.slice(
1,-1):n;return r.includes("\\")?r.replace(/\\(.)/gs,(a,d)=>v[d]??d):r}function o(n){if(!n.includes("$"))return false;return/^\[=*\[/.test(n)?/\$\w*\{/.test(n):/\\\$\w*\{|\$\w*\\\{/.test(n.replaceAll("\
\\\\",""))}function i(n){if(!/^\$(?:ENV|CACHE)?\{/.test(n))return false;let r=0;for(const{0:a,index:d}of n.matchAll(/[{}]/g)){r+=a==="{"?1:-1;if(r===0)return d===n.length-1}return false}function h(n){
return n.split(/(?<!\\);/).map(r=>r.replaceAll("\\;",";"))}function s(n){return n.map(r=>r.replaceAll(";","\\;")).join(";")}function e(n){if(!n.includes("$"))return n;let r=0;for(const[a]of n.matchAll(
_)){if(/^\$(?:ENV|CACHE)?\{$/.test(a))r++;else if(a.length>1){return new l.HR(`${(0,u.TL)(n)} has ${a}, but CMake knows only \${ and $ENV{`)}else if(r>0&&a==="}")r--;else if(r>0&&a!=="$"){return new l.
HR(`${(0,u.TL)(n)} has ${(0,u.TL)(a)} inside \${...}, which CMake rejects`)}}return r===0?n:new l.HR(`${(0,u.TL)(n)} has a \${ that is never closed`)}function g(n){if(n.endsWith("\\")){return new l.HR(
`${(0,u.TL)(n)} ends with a backslash, which a CMake list cannot carry`)}if(n.split("[").length!==n.split("]").length){return new l.HR(`${(0,u.TL)(n)} has an unbalanced bracket, which a CMake list can\
not carry`)}return e(n)}}),5481:(function(W,C,t){t.d(C,{x:function(){return v}});var l=t(6760);var u=t.n(l);var E=t(1650);function v(p,D=/./){const _=E.aq.read(u().join(p,"CMakeCache.txt"))??"";const M=[
..._.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(M.flatMap(([,c="",f="",m=""])=>D.test(f)?[[c,m]]:[]))}}),2260:(function(W,C,t){t.d(C,{Gr:function(){return m},UK:function(){return D},
cO:function(){return c}});var l=t(3342);var u=t(578);var E=t(3101);const v=/([A-Za-z_]\w*)[ \t]*\(/y;const p=new Set(["if","foreach","while","function","macro","block"]);function D(o,i,h=u.b.blockArguments){
v.lastIndex=i;const s=v.exec(o)?.[1]?.toLowerCase();if(!s)throw new l.mB("a command such as name(...) is expected here",i);const e=[];for(let g=v.lastIndex,n=1;;){const r=(0,E.Fu)(o,g);if(r>=o.length)
throw new l.mB(`${s}( is never closed`,i);g=(0,E.$m)(o,r);const a=o.slice(r,g);if(a==="("&&++n>u.b.cmakeNesting)throw _(r);if(a===")"&&--n===0)return{name:s,args:e,start:i,end:g};if(e.length>=h)throw M(
i);e.push(a.includes("\r")?a.replaceAll("\r\n","\n"):a)}}function _(o){return new l.mB(`nesting is limited to ${u.b.cmakeNesting} levels`,o)}function M(o){return new l.mB(`a block is limited to ${u.b.
blockArguments} arguments`,o)}function c(o,i){const h=[];const s=[];for(let e=i,g=u.b.blockArguments;;){const n=D(o,e,g);g-=n.args.length+1;if(g<0)throw M(i);const{name:r}=n;h.push(n);if(p.has(r)){if(s.
push(n)>u.b.cmakeNesting)throw _(e)}else if(r.startsWith("end")&&p.has(r.slice(3))){if(s.pop()?.name!==r.slice(3))throw f(n,r.slice(3))}else if((r==="else"||r==="elseif")&&s.at(-1)?.name!=="if"){throw f(
n,"if")}const a=s.at(-1);if(!a)return h;e=(0,E.Fu)(o,(0,E.wB)(o,n.end));if(e>=o.length){const d=`${a.name}() has no end${a.name}()`;throw new l.mB(d,a.start)}}}function f({name:o,start:i},h){return new l.
mB(`${o}() has no ${h}() to belong to`,i)}function*m(o){for(let i=(0,E.Fu)(o,0);i<o.length;){const h=c(o,i);yield*h;i=(0,E.Fu)(o,(0,E.wB)(o,h.at(-1)?.end??i))}}}),1843:(function(W,C,t){t.r(C);t.d(C,{pack:function(){
return Z}});var l=t(6760);var u=t.n(l);var E=t(6605);var v=t(5481);var p=t(4923);var D=t(2260);var _=t(968);var M=t(2869);var c=t(3342);var f=t(5324);;const m=["--build","--build-and-test"];const o=/^CMAKE_(?:\w+_COMPILER|MAKE_PROGRAM)$/;
function i(L,B){const $=[...(0,v.x)(L)].filter(([R,y])=>o.test(R)&&y).map(([,R])=>R);const U=([R="",...y])=>$.includes(R)||/(?:cmake|ctest)(?:\.exe)?$/.test(R)&&y.some(H=>m.includes(H));const F=B.filter(
R=>[...$,...m].some(y=>R.includes(y))).map(R=>(0,c.H2)(()=>[...(0,D.Gr)(R)])).flatMap(R=>R instanceof c.HR?[]:R).filter(({name:R})=>R==="add_test").map(({args:R})=>R.map(p._n)).flatMap(([R="",...y])=>U(
y)?[R]:[]);if(F.length===0)return[];const K=(0,_.Am)(F);const w=`The machine that unpacks this archive needs the compiler for ${(0,f.hS)(K.length,"test")}: ${(0,f.KE)(K,20)}.`;const S="The archive has\
 no object files, so they compile again. Run them where you build, and leave them out elsewhere with -E in ctest-args.";return[(0,M.$e)("bad-archive",w,{hint:S})]}var h=t(4173);var s=t(3382);var e=t(1650);
var g=t(3866);var n=t(8277);;const r=["**/CMakeFiles/*.dir/link.txt","**/build.ninja","CMakeFiles/impl-*.ninja"];const a=/(?:^|\/)CMakeFiles\/[^/]+\.dir\/.+\.(?:o|obj|d|gch|pch)$/;const d=/CMakeFiles\/[^/]+\.dir\/[^";]+?\.(?:o|obj)\b(?!\.)/g;
const O=[/^\.ninja_(?:deps|log)$/,/^CMakeFiles\/\d[^/]*\/CompilerId\w+$/,/(?:^|\/)(?:_deps\/[^/]+-src|[^/]+-prefix\/src\/[^/]+)\/(?:.+\/)?\.git$/,/^Testing\/(?:Temporary|TAG|Notes|cmake-rig|\d{8}-\d{4})$/,
/^junit\/shard-\d+-of-\d+\.xml$/];function P(L){const B=[`**/${g.sX}`,"**/*.gcno",...r];const $=(0,s.globSync)(B,{cwd:L,absolute:true,followSymbolicLinks:false}).sort();return{testFiles:$.filter(U=>U.
endsWith(g.sX)).map(U=>e.aq.read(U)??""),linkFiles:$.filter(U=>/\.(?:txt|ninja)$/.test(U)),hasCoverage:$.some(U=>U.endsWith(".gcno"))}}function I({testFiles:L}){const B=L.flatMap($=>$.match(d)??[]);return new Set(
B.map($=>u().posix.normalize($)))}function T(L){const B=L.replace(/_tests(-[^/\\]*)?\.cmake$/,"_include$1.cmake");return B!==L&&(e.aq.read(B)?.includes("IS_NEWER_THAN")??false)}function A(L,B,$){const U=I(
B);const F=K=>{const w=u().join(L,K);if(a.test(K)){return U.has(K.slice(K.lastIndexOf("CMakeFiles/")))||e.aq.isFolder(w)}if(K==="Testing"||K==="junit"){return e.aq.list(w).some(R=>F(`${K}/${R}`))||e.aq.
isFile(w)}const S=K===n.TI||O.some(R=>R.test(K));return!S&&w!==$&&!T(w)};return F}var j=t(5275);var N=t(8850);var G=t(6533);;function x(L,B){return(0,N.EI)({diagnostics:[(0,M.z3)(L,B)]})}async function Z(L){
const{root:B,cwd:$,settings:U}=L;const{archive:F,"junit-file":K}=U;if(!F)return x("bad-usage","pack needs archive, the file to write.");const w=await(0,g.w)($,U);if(w instanceof c.HR)return(0,N.EI)({diagnostics:w.
findings});const S=(0,E.oD)($,w.folder);const R=(0,g.NF)(S);const y=R instanceof c.HR?R:(0,E.ZD)(L,S);if(y)return x("bad-build",y.about(w.label));const H=P(S);const V=await(0,h.b$)(B,[S]);const k=(0,n.
KR)(B,S,V,{libraryFolders:await(0,j.L)(H.linkFiles),hasCoverage:H.hasCoverage});const z=(0,E.oD)($,F);const b=await(0,G.FJ)(z,{name:n.TI,text:`${JSON.stringify(k,void 0,2)}
`},S,A(S,H,K&&(0,E.oD)($,K)));return b instanceof c.HR?x("write-failed",b.about(`archive ${(0,f.TL)(F)}`)):(0,N.EI)({diagnostics:[...V.diagnostics,...i(S,H.testFiles)],notes:[`Packed ${u().relative($,
w.folder)} into ${z} (${(b/2**20).toFixed(1)} MiB).`]})}}),4173:(function(W,C,t){t.d(C,{Jj:function(){return n},QN:function(){return s},b$:function(){return e},q0:function(){return a},wm:function(){return r}});
var l=t(3024);var u=t.n(l);var E=t(6760);var v=t.n(E);var p=t(968);var D=t(5481);var _=t(2869);var M=t(3342);var c=t(4857);var f=t(3589);var m=t(1650);const o={bytes:1024*1024,files:2e3};const i={commit:"",
changes:"",files:"",diagnostics:[]};function h(d,O){const P=O.map(I=>{const T=v().resolve(d,I);const A=m.aq.isFile(T)?(0,m.CD)(()=>u().statSync(T)):void 0;if(!A)return"";const j=A.size<=o.bytes&&O.length<=
o.files;const N=j?(0,m.CD)(()=>u().readFileSync(T)):void 0;return`${I} ${N?(0,f.o)(N,16):`${A.size} ${A.mtimeMs}`}
`});return(0,f.o)(P.join(""),16)}function s(d){return(0,_.$e)("bad-report",d.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function e(d,O){
const P=j=>({...i,diagnostics:[s(j)]});const I=await(0,c.commitOf)(d);if(I instanceof M.HR)return P(I);if(I==="")return i;const T=O.map(j=>v().relative(d,j)).filter(j=>j&&!(0,m.dr)(j));const A=await(0,
c.uncommittedIn)(d,T);if(A instanceof M.HR)return P(A);return{commit:I,changes:A.diff.length>0?(0,f.o)(A.diff,16):"",files:h(d,A.untracked),diagnostics:[]}}function g({tests:d},O){const P=d.flatMap(({
command:I=[],properties:{WORKING_DIRECTORY:T=""}})=>I.filter(A=>!A.startsWith("-")).map(A=>v().resolve(O,T,A)));return h(O,(0,p.Am)(P).sort())}function n({commit:d,changes:O,files:P},I,T,{forTests:A,filterText:j},N){
const G=[...(0,D.x)(I,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([x])=>x!=="SITE");return{commit:d,changes:O,files:d?P:g(T,I),configuration:T.configuration,options:(0,f.o)(JSON.stringify([G,A,N]),16),
filters:j}}function r(d,O){const P=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with ot\
her build options, test arguments or another sanitizer"],["files",O.commit?"was made with other untracked files":"was made with other test programs"]];return P.find(([I])=>d[I]!==O[I])?.[1]}function a({
commit:d,changes:O,configuration:P,options:I,filters:T}){const A=I?"no filter":"filters that were not recorded";return[(d?`commit ${d.slice(0,12)}`:"an unknown commit")+(O&&" with uncommitted changes"),
...P?[`configuration ${P}`]:[],T?`the tests that ${T} selects`:A].join(", ")}}),3866:(function(W,C,t){t.d(C,{NF:function(){return h},sX:function(){return c},w:function(){return m}});var l=t(6760);var u=t.
n(l);var E=t(2869);var v=t(3342);var p=t(5324);var D=t(5552);var _=t(1650);var M=t(6906);const c="CTestTestfile.cmake";const f=["CMakeFiles","Testing","_deps"];async function m(s,e){const g=e.preset===
void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,M.g8)(s),e.preset);if(g instanceof v.HR){return new v.g7([(0,E.z3)("bad-usage",g.about("preset"))])}const n=e["build-dir"]??(g?u().
relative(s,g.build)||".":D.PZ);return{folder:u().resolve(s,n),label:`build-dir ${(0,p.TL)(n)}`,preset:g}}const o=s=>_.aq.isFile(u().join(s,"CMakeCache.txt"));function i(s){if(_.aq.isFile(u().join(s,c)))
return[s];return _.aq.list(s).filter(e=>!f.includes(e)).sort().map(e=>u().join(s,e)).filter(e=>_.aq.realPath(e)===e&&!o(e)).flatMap(e=>i(e))}function h(s){if(!_.aq.isFolder(s)){return new v.HR("the fo\
lder does not exist. Configure and build first, or give another build-dir or a preset")}if(_.aq.isFile(u().join(s,c)))return[s];const e=o(s)?i(_.aq.realPath(s)):[];return e.length>0?e:new v.HR("it has\
 no tests. Configure a project that calls enable_testing()")}}),4857:(function(W,C,t){t.r(C);t.d(C,{commitOf:function(){return D},hasStagedChanges:function(){return M},uncommittedIn:function(){return _}});
var l=t(3342);var u=t(1650);var E=t(9784);var v=t(8902);async function p(c,f){const m=await(0,E.e)("git",[...(0,v.Bt)(c),...f],{cwd:c});const o=m.status===1&&m.stderr==="";return m.status===0||o?m.stdout:
(0,E.g)("git",m)}async function D(c){if(!(0,v.VI)(c))return"";const f=await p(c,["rev-parse","--verify","--quiet","HEAD"]);return f instanceof l.HR?f:f.toString().trim()}async function _(c,f){const m=[
"--",".",...f.map(h=>`:(exclude,literal)${(0,u.sq)(h)}`)];const[o,i]=await Promise.all([p(c,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...m]),p(c,["ls-files","--others","--exclud\
e-standard","-z",...m])]);if(o instanceof l.HR)return o;if(i instanceof l.HR)return i;return{diff:o,untracked:i.toString().split("\0").filter(Boolean)}}async function M(c){const f=["diff-index","--cac\
hed","--quiet","HEAD","--"];return(await(0,E.e)("git",f,{cwd:c,variables:process.env})).status===1}}),3059:(function(W,C,t){t.d(C,{Pf:function(){return i},RY:function(){return o},mK:function(){return c}});
var l=t(1421);var u=t.n(l);var E=t(8500);var v=t.n(E);var p=t(546);var D=t.n(p);var _=t(1650);var M=t(7321);const c=process.platform!=="win32";const f=2e3;function m({code:h,message:s}){return{status:void 0,
startError:h??s}}class o{exit;process;hasEnded=false;constructor(s,e,g){const{cwd:n,variables:r,stdio:a,isForeground:d}=g;try{const O=D()(s,e,{cwd:n,env:r,stdio:a,detached:c&&!d});this.process=O;this.
exit=new Promise(P=>{O.on("error",I=>{P(m(I))});O.on("exit",(I,T)=>{P(T?{status:void 0,signal:T}:{status:I??1})})})}catch(O){if(!(0,_.Or)(O))throw O;this.exit=Promise.resolve(m(O))}}get pid(){return this.
process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(s=>s??[])}signal(s){this.process?.kill(s)}isRunning(){this.hasEnded||=
!this.signalGroup(0);return!this.hasEnded}async stop(){if(c&&this.isRunning())this.signalGroup("SIGTERM");const s=Date.now()+(c?f:0);while(this.isRunning()&&Date.now()<s)await(0,E.setTimeout)(20);this.
kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!c)(0,l.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const s=(0,M.Ap)(this.pid);this.signalGroup("SIGKILL");for(const e of s)
(0,_.CD)(()=>process.kill(e,"SIGKILL"))}abandon(){for(const s of this.outputs)s.destroy();this.process?.unref()}signalGroup(s){const{pid:e}=this;if(e===void 0)return false;return(0,_.CD)(()=>process.kill(
c?-e:e,s))??false}}function i(h,s){for(const e of h)process.on(e,s);return()=>{for(const e of h)process.off(e,s)}}}),3589:(function(W,C,t){t.d(C,{o:function(){return E}});var l=t(7598);var u=t.n(l);function E(v,p){
return(0,l.createHash)("sha256").update(v).digest("hex").slice(0,p)}}),6906:(function(W,C,t){t.d(C,{Kp:function(){return h},wG:function(){return m},kX:function(){return o},g8:function(){return f},K7:function(){
return i}});var l=t(6760);var u=t.n(l);var E=t(1650);var v=t(968);var p=t(2127);;const D=90;const _=4e6;const M=(0,v.RZ)(()=>new p.D);async function c(s,e,{cwd:g,variables:n,seconds:r=D}){const a=new AbortController;
const d=setTimeout(()=>{a.abort(`it did not answer within ${r} seconds`)},r*1e3);const O={cwd:g,variables:n,stopSignal:a.signal,mostCharacters:_};const P=await M().capture(s,e,O);clearTimeout(d);return P}
;function f(s){return{platform:process.platform,cwd:s,variables:process.env,files:E.aq,probe:(e,g,n)=>c(e,g,{cwd:s,variables:n})}}function m({platform:s}){return s==="win32"?u().win32:u().posix}function o({
platform:s},e){return s==="win32"&&!/\.exe$/i.test(e)?`${e}.exe`:e}function i(s,e){const g=m(s);return(s.variables.PATH??s.variables.Path??"").split(g.delimiter).filter(n=>g.isAbsolute(n)).map(n=>g.join(
n,o(s,e))).find(n=>s.files.isProgram(n))}function h(s,e){const g=m(s);if(g.basename(e)===e)return i(s,e);const n=g.resolve(s.cwd,e);return[n,o(s,n)].find(r=>s.files.isProgram(r))}}),1095:(function(W,C,t){
t.d(C,{K:function(){return v}});var l=t(6760);var u=t.n(l);var E=t(1650);function v(p){const D=E.aq.read("/proc/self/mountinfo")?.split("\n")??[];const _=M=>M.replace(/\\([0-7]{3})/g,(c,f)=>String.fromCharCode(
parseInt(f,8)));return D.map(M=>_(M.split(" ")[4]??"")).filter(M=>M===p||M.startsWith(p+u().sep))}}),9784:(function(W,C,t){t.d(C,{e:function(){return v},g:function(){return E}});var l=t(1260);var u=t(
3342);function E(p,{stderr:D}){return new u.HR(D.trim().split("\n",1).join("").replace(/\.$/,"")||`${p} failed`)}async function v(p,D,{cwd:_,variables:M=process.env,input:c}={}){const f=[];const m=[];
try{const o=await(0,l.m)(`"${p}"`,[...D],{cwd:_,env:M,input:c===void 0?void 0:Buffer.from(c),silent:true,ignoreReturnCode:true,listeners:{stdout:i=>f.push(i),stderr:i=>m.push(i)}});return{status:o,stdout:Buffer.
concat(f),stderr:Buffer.concat(m).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${p} cannot be started`}}}}),2127:(function(W,C,t){t.d(C,{D:function(){return f},c:function(){return c}});
var l=t(7598);var u=t.n(l);var E=t(7030);var v=t.n(E);var p=t(3059);const D=`mark=$1 parent=$2 groups=' '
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
`;const _=1e3;function M(m){return{status:void 0,stdout:"",stderr:m}}function c(){return new Set(Object.keys(process.env).flatMap(m=>/^CMAKE_RIG_RUN_(\d+)$/.exec(m)?.[1]??[]))}class f{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:o=false}={}){this.mark=o?String((0,l.randomInt)(2**30,2**31)):"";if(p.mK){const i=["-c",D,"cmake-rig-watchdog",this.mark,String(process.pid)];const h=["pipe","ignore","ignore"];this.watchdog=
new p.RY("/bin/sh",i,{cwd:"/",variables:{},stdio:h});this.watchdog.abandon();const{input:s}=this.watchdog;if(s instanceof E.Socket)s.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const i of this.
lingering)this.forgetIfEnded(i)},_).unref()}static async ofDaemons(){const o=new f({findsDaemons:true});if(process.platform==="linux"){const i=`--locks=${o.mark}:`;await o.runSystemProgram("prlimit",[
"--pid",String(process.pid),i])}return o}start(o,i,h){const s=this.mark?{...h.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:h.variables;const e=new p.RY(o,i,{...h,variables:s});if(e.pid!==void 0){this.
watchdog?.input?.write(`add ${e.pid}
`);void e.exit.then(()=>{this.lingering.add(e);this.forgetIfEnded(e)})}return e}capture(o,i,{cwd:h,variables:s,stopSignal:e,mostCharacters:g=Infinity}){if(e?.aborted)return Promise.resolve(M(String(e.
reason)));const n=this.start(o,i,{cwd:h,variables:s,stdio:["ignore","pipe","pipe"]});return new Promise(r=>{const a=P=>{n.kill();n.abandon();r(M(P))};const d=()=>{a(String(e?.reason))};const O=P=>new Promise(
I=>{let T="";P.setEncoding("utf8").on("data",A=>{T+=A;if(T.length>g)a("it does not stop printing")});P.on("close",()=>{I(T)})});e?.addEventListener("abort",d);void Promise.all([n.exit,...n.outputs.map(
O)]).then(([P,I="",T=""])=>{e?.removeEventListener("abort",d);if(P.startError)r(M(`it cannot be started (${P.startError})`));else if(P.signal)r(M(`it died of ${P.signal}`));else r({...P,stdout:I,stderr:T})})})}runSystemProgram(o,i){
const h=["-c",'command -p "$@"',"sh",o,...i];return this.capture("/bin/sh",h,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(o){if(o.isRunning())return;this.lingering.delete(o);this.watchdog?.input?.write(`remove ${String(o.pid)}
`)}}}),2905:(function(W,C,t){t.d(C,{T0:function(){return r},tm:function(){return g},y2:function(){return n}});var l=t(3024);var u=t.n(l);var E=t(8161);var v=t.n(E);var p=t(6760);var D=t.n(p);var _=t(1650);
var M=t(1095);var c=t(7321);var f=t(8655);const m=5e3;const o=12e4;const i=encodeURIComponent(v().hostname());function h(a){const[d,O]=D().basename(a).split("@").slice(-3);if(d===i&&(0,c.hY)(Number(O)))
return false;return Date.now()-((0,_.L4)(a)??0)<o}function s(a){const d=_.aq.realPath(D().dirname(a));return _.aq.list(d).filter(O=>O.startsWith(`${D().basename(a)}@`)).map(O=>D().join(d,O))}function e(a){
if((0,M.K)(a).length>0)return;(0,_.CD)(()=>{(0,f.v$)(a)})}function g(a){return s(a).filter(h)}class n{path;timer;constructor(d){this.path=d;const O=()=>{u().utimesSync(d,new Date,new Date)};this.timer=
setInterval(_.CD,m,O).unref()}static open(d){for(const P of s(d))if(!h(P))e(P);const O=`${D().basename(d)}@${i}@${process.pid}@`;return(0,_.z3)(()=>new n(_.aq.realPath((0,f.QD)(D().dirname(d),O))))}close(){
clearInterval(this.timer);e(this.path)}}function r(a){return D().join(D().dirname(a),`.${D().basename(a)}.cmake-rig`)}})};;

"use strict";exports.id=906;exports.ids=[906];exports.modules={3059:(function(w,M,o){o.d(M,{Pf:function(){return r},RY:function(){return s},mK:function(){return e}});var m=o(1421);var h=o.n(m);var _=o(8500);var $=o.
n(_);var E=o(546);var O=o.n(E);var v=o(1650);var g=o(7321);const e=process.platform!=="win32";const a=2e3;function c({code:i,message:t}){return{status:void 0,startError:i??t}}class s{exit;process;hasEnded=false;constructor(t,n,l){
const{cwd:d,variables:f,stdio:D,isForeground:R}=l;try{const p=O()(t,n,{cwd:d,env:f,stdio:D,detached:e&&!R});this.process=p;this.exit=new Promise(u=>{p.on("error",I=>{u(c(I))});p.on("exit",(I,P)=>{u(P?
{status:void 0,signal:P}:{status:I??1})})})}catch(p){if(!(0,v.Or)(p))throw p;this.exit=Promise.resolve(c(p))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){
return[this.process?.stdout,this.process?.stderr].flatMap(t=>t??[])}signal(t){this.process?.kill(t)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(e&&this.isRunning())
this.signalGroup("SIGTERM");const t=Date.now()+(e?a:0);while(this.isRunning()&&Date.now()<t)await(0,_.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!e)(0,m.spawnSync)(
"taskkill",["/T","/F","/PID",String(this.pid)]);const t=(0,g.Ap)(this.pid);this.signalGroup("SIGKILL");for(const n of t)(0,v.CD)(()=>process.kill(n,"SIGKILL"))}abandon(){for(const t of this.outputs)t.
destroy();this.process?.unref()}signalGroup(t){const{pid:n}=this;if(n===void 0)return false;return(0,v.CD)(()=>process.kill(e?-n:n,t))??false}}function r(i,t){for(const n of i)process.on(n,t);return()=>{
for(const n of i)process.off(n,t)}}}),6906:(function(w,M,o){o.d(M,{Kp:function(){return i},wG:function(){return c},kX:function(){return s},g8:function(){return a},K7:function(){return r}});var m=o(6760);
var h=o.n(m);var _=o(1650);var $=o(968);var E=o(2127);;const O=90;const v=4e6;const g=(0,$.RZ)(()=>new E.D);async function e(t,n,{cwd:l,variables:d,seconds:f=O}){const D=new AbortController;const R=setTimeout(
()=>{D.abort(`it did not answer within ${f} seconds`)},f*1e3);const p={cwd:l,variables:d,stopSignal:D.signal,mostCharacters:v};const u=await g().capture(t,n,p);clearTimeout(R);return u};function a(t){
return{platform:process.platform,cwd:t,variables:process.env,files:_.aq,probe:(n,l,d)=>e(n,l,{cwd:t,variables:d})}}function c({platform:t}){return t==="win32"?h().win32:h().posix}function s({platform:t},n){
return t==="win32"&&!/\.exe$/i.test(n)?`${n}.exe`:n}function r(t,n){const l=c(t);return(t.variables.PATH??t.variables.Path??"").split(l.delimiter).filter(d=>l.isAbsolute(d)).map(d=>l.join(d,s(t,n))).find(
d=>t.files.isProgram(d))}function i(t,n){const l=c(t);if(l.basename(n)===n)return r(t,n);const d=l.resolve(t.cwd,n);return[d,s(t,d)].find(f=>t.files.isProgram(f))}}),7321:(function(w,M,o){o.d(M,{Ap:function(){
return v},CN:function(){return g},Qn:function(){return E},Uj:function(){return _},Wv:function(){return $},aj:function(){return O}});var m=o(968);var h=o(1650);function _(){return h.aq.list("/proc").map(
Number).filter(Boolean)}function $(e){const a=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(h.aq.read(`/proc/${e}/stat`)??"");if(!a)return void 0;const[,c="",s,r,i]=a;return{pid:e,name:c,parent:Number(r),
session:Number(i),isAlive:s!=="Z"}}function E(e,a){const c=h.aq.read(`/proc/${e}/environ`)?.split("\0");return c?.find(s=>s.startsWith(`${a}=`))?.slice(a.length+1)}function O(e){return/^Max file locks +(\S+)/m.
exec(h.aq.read(`/proc/${e}/limits`)??"")?.[1]}function v(e){const a=_().flatMap(r=>$(r)??[]);const c=(0,m.$z)(a,({parent:r})=>r);const s=new Set(a.filter(({session:r})=>r===e));for(const{pid:r}of s)for(const i of c.
get(r)??[])s.add(i);return[...s].map(({pid:r})=>r)}function g(){const e=/^Cpus_allowed_list:(.*)/m.exec(h.aq.read("/proc/self/status")??"")?.[1]??"";return[...e.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(
([,a,c=a])=>Array.from({length:Number(c)-Number(a)+1},(s,r)=>Number(a)+r))}}),2127:(function(w,M,o){o.d(M,{D:function(){return a},c:function(){return e}});var m=o(7598);var h=o.n(m);var _=o(7030);var $=o.
n(_);var E=o(3059);const O=`mark=$1 parent=$2 groups=' '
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
`;const v=1e3;function g(c){return{status:void 0,stdout:"",stderr:c}}function e(){return new Set(Object.keys(process.env).flatMap(c=>/^CMAKE_RIG_RUN_(\d+)$/.exec(c)?.[1]??[]))}class a{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:s=false}={}){this.mark=s?String((0,m.randomInt)(2**30,2**31)):"";if(E.mK){const r=["-c",O,"cmake-rig-watchdog",this.mark,String(process.pid)];const i=["pipe","ignore","ignore"];this.watchdog=
new E.RY("/bin/sh",r,{cwd:"/",variables:{},stdio:i});this.watchdog.abandon();const{input:t}=this.watchdog;if(t instanceof _.Socket)t.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const r of this.
lingering)this.forgetIfEnded(r)},v).unref()}static async ofDaemons(){const s=new a({findsDaemons:true});if(process.platform==="linux"){const r=`--locks=${s.mark}:`;await s.runSystemProgram("prlimit",[
"--pid",String(process.pid),r])}return s}start(s,r,i){const t=this.mark?{...i.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:i.variables;const n=new E.RY(s,r,{...i,variables:t});if(n.pid!==void 0){this.
watchdog?.input?.write(`add ${n.pid}
`);void n.exit.then(()=>{this.lingering.add(n);this.forgetIfEnded(n)})}return n}capture(s,r,{cwd:i,variables:t,stopSignal:n,mostCharacters:l=Infinity}){if(n?.aborted)return Promise.resolve(g(String(n.
reason)));const d=this.start(s,r,{cwd:i,variables:t,stdio:["ignore","pipe","pipe"]});return new Promise(f=>{const D=u=>{d.kill();d.abandon();f(g(u))};const R=()=>{D(String(n?.reason))};const p=u=>new Promise(
I=>{let P="";u.setEncoding("utf8").on("data",A=>{P+=A;if(P.length>l)D("it does not stop printing")});u.on("close",()=>{I(P)})});n?.addEventListener("abort",R);void Promise.all([d.exit,...d.outputs.map(
p)]).then(([u,I="",P=""])=>{n?.removeEventListener("abort",R);if(u.startError)f(g(`it cannot be started (${u.startError})`));else if(u.signal)f(g(`it died of ${u.signal}`));else f({...u,stdout:I,stderr:P})})})}runSystemProgram(s,r){
const i=["-c",'command -p "$@"',"sh",s,...r];return this.capture("/bin/sh",i,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(s){if(s.isRunning())return;this.lingering.delete(s);this.watchdog?.input?.write(`remove ${String(s.pid)}
`)}}})};;

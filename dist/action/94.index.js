"use strict";exports.id=94;exports.ids=[94];exports.modules={3059:(function($,m,s){s.d(m,{Pf:function(){return e},RY:function(){return r},mK:function(){return l}});var f=s(1421);var I=s.n(f);var h=s(8500);var R=s.
n(h);var g=s(546);var w=s.n(g);var P=s(1650);var _=s(7321);const l=process.platform!=="win32";const v=2e3;function p({code:i,message:t}){return{status:void 0,startError:i??t}}class r{exit;process;hasEnded=false;constructor(t,n,d){
const{cwd:o,variables:c,stdio:M,isForeground:O}=d;try{const u=w()(t,n,{cwd:o,env:c,stdio:M,detached:l&&!O});this.process=u;this.exit=new Promise(a=>{u.on("error",D=>{a(p(D))});u.on("exit",(D,E)=>{a(E?
{status:void 0,signal:E}:{status:D??1})})})}catch(u){if(!(0,P.Or)(u))throw u;this.exit=Promise.resolve(p(u))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){
return[this.process?.stdout,this.process?.stderr].flatMap(t=>t??[])}signal(t){this.process?.kill(t)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(l&&this.isRunning())
this.signalGroup("SIGTERM");const t=Date.now()+(l?v:0);while(this.isRunning()&&Date.now()<t)await(0,h.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!l)(0,f.spawnSync)(
"taskkill",["/T","/F","/PID",String(this.pid)]);const t=(0,_.Ap)(this.pid);this.signalGroup("SIGKILL");for(const n of t)(0,P.CD)(()=>process.kill(n,"SIGKILL"))}abandon(){for(const t of this.outputs)t.
destroy();this.process?.unref()}signalGroup(t){const{pid:n}=this;if(n===void 0)return false;return(0,P.CD)(()=>process.kill(l?-n:n,t))??false}}function e(i,t){for(const n of i)process.on(n,t);return()=>{
for(const n of i)process.off(n,t)}}}),3589:(function($,m,s){s.d(m,{o:function(){return h}});var f=s(7598);var I=s.n(f);function h(R,g){return(0,f.createHash)("sha256").update(R).digest("hex").slice(0,
g)}}),6906:(function($,m,s){s.d(m,{Kp:function(){return i},wG:function(){return p},kX:function(){return r},g8:function(){return v},K7:function(){return e}});var f=s(6760);var I=s.n(f);var h=s(1650);var R=s(
968);var g=s(2127);;const w=90;const P=4e6;const _=(0,R.RZ)(()=>new g.D);async function l(t,n,{cwd:d,variables:o,seconds:c=w}){const M=new AbortController;const O=setTimeout(()=>{M.abort(`it did not a\
nswer within ${c} seconds`)},c*1e3);const u={cwd:d,variables:o,stopSignal:M.signal,mostCharacters:P};const a=await _().capture(t,n,u);clearTimeout(O);return a};function v(t){return{platform:process.platform,
cwd:t,variables:process.env,files:h.aq,probe:(n,d,o)=>l(n,d,{cwd:t,variables:o})}}function p({platform:t}){return t==="win32"?I().win32:I().posix}function r({platform:t},n){return t==="win32"&&!/\.exe$/i.
test(n)?`${n}.exe`:n}function e(t,n){const d=p(t);return(t.variables.PATH??t.variables.Path??"").split(d.delimiter).filter(o=>d.isAbsolute(o)).map(o=>d.join(o,r(t,n))).find(o=>t.files.isProgram(o))}function i(t,n){
const d=p(t);if(d.basename(n)===n)return e(t,n);const o=d.resolve(t.cwd,n);return[o,r(t,o)].find(c=>t.files.isProgram(c))}}),2127:(function($,m,s){s.d(m,{D:function(){return v},c:function(){return l}});
var f=s(7598);var I=s.n(f);var h=s(7030);var R=s.n(h);var g=s(3059);const w=`mark=$1 parent=$2 groups=' '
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
`;const P=1e3;function _(p){return{status:void 0,stdout:"",stderr:p}}function l(){return new Set(Object.keys(process.env).flatMap(p=>/^CMAKE_RIG_RUN_(\d+)$/.exec(p)?.[1]??[]))}class v{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:r=false}={}){this.mark=r?String((0,f.randomInt)(2**30,2**31)):"";if(g.mK){const e=["-c",w,"cmake-rig-watchdog",this.mark,String(process.pid)];const i=["pipe","ignore","ignore"];this.watchdog=
new g.RY("/bin/sh",e,{cwd:"/",variables:{},stdio:i});this.watchdog.abandon();const{input:t}=this.watchdog;if(t instanceof h.Socket)t.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const e of this.
lingering)this.forgetIfEnded(e)},P).unref()}static async ofDaemons(){const r=new v({findsDaemons:true});if(process.platform==="linux"){const e=`--locks=${r.mark}:`;await r.runSystemProgram("prlimit",[
"--pid",String(process.pid),e])}return r}start(r,e,i){const t=this.mark?{...i.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:i.variables;const n=new g.RY(r,e,{...i,variables:t});if(n.pid!==void 0){this.
watchdog?.input?.write(`add ${n.pid}
`);void n.exit.then(()=>{this.lingering.add(n);this.forgetIfEnded(n)})}return n}capture(r,e,{cwd:i,variables:t,stopSignal:n,mostCharacters:d=Infinity}){if(n?.aborted)return Promise.resolve(_(String(n.
reason)));const o=this.start(r,e,{cwd:i,variables:t,stdio:["ignore","pipe","pipe"]});return new Promise(c=>{const M=a=>{o.kill();o.abandon();c(_(a))};const O=()=>{M(String(n?.reason))};const u=a=>new Promise(
D=>{let E="";a.setEncoding("utf8").on("data",C=>{E+=C;if(E.length>d)M("it does not stop printing")});a.on("close",()=>{D(E)})});n?.addEventListener("abort",O);void Promise.all([o.exit,...o.outputs.map(
u)]).then(([a,D="",E=""])=>{n?.removeEventListener("abort",O);if(a.startError)c(_(`it cannot be started (${a.startError})`));else if(a.signal)c(_(`it died of ${a.signal}`));else c({...a,stdout:D,stderr:E})})})}runSystemProgram(r,e){
const i=["-c",'command -p "$@"',"sh",r,...e];return this.capture("/bin/sh",i,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(r){if(r.isRunning())return;this.lingering.delete(r);this.watchdog?.input?.write(`remove ${String(r.pid)}
`)}}})};;

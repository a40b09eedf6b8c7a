"use strict";exports.id=94;exports.ids=[94];exports.modules={3059:(function(R,P,s){s.d(P,{Pf:function(){return c},RY:function(){return i},mK:function(){return g}});var l=s(1421);var m=s.n(l);var _=s(8500);var M=s.
n(_);var p=s(1650);var O=s(7321);const g=process.platform!=="win32";const v=2e3;function d({code:n,message:t}){return{status:void 0,startError:n??t}}class i{exit;process;hasEnded=false;constructor(t,e,r){
const{cwd:o,variables:f,stdio:a,isForeground:E}=r;try{const h=(0,l.spawn)(t,e,{cwd:o,env:f,stdio:a,detached:g&&!E});this.process=h;this.exit=new Promise(D=>{h.on("error",I=>{D(d(I))});h.on("exit",(I,u)=>{
D(u?{status:void 0,signal:u}:{status:I??1})})})}catch(h){if(!(0,p.Or)(h))throw h;this.exit=Promise.resolve(d(h))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){
return[this.process?.stdout,this.process?.stderr].flatMap(t=>t??[])}signal(t){this.process?.kill(t)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(g&&this.isRunning())
this.signalGroup("SIGTERM");const t=Date.now()+(g?v:0);while(this.isRunning()&&Date.now()<t)await(0,_.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!g)(0,l.spawnSync)(
"taskkill",["/T","/F","/PID",String(this.pid)]);const t=(0,O.Ap)(this.pid);this.signalGroup("SIGKILL");for(const e of t)(0,p.CD)(()=>process.kill(e,"SIGKILL"))}abandon(){for(const t of this.outputs)t.
destroy();this.process?.unref()}signalGroup(t){const{pid:e}=this;if(e===void 0)return false;return(0,p.CD)(()=>process.kill(g?-e:e,t))??false}}function c(n,t){for(const e of n)process.on(e,t);return()=>{
for(const e of n)process.off(e,t)}}}),3589:(function(R,P,s){s.d(P,{o:function(){return _}});var l=s(7598);var m=s.n(l);function _(M,p){return(0,l.createHash)("sha256").update(M).digest("hex").slice(0,
p)}}),6906:(function(R,P,s){s.d(P,{Kp:function(){return e},wG:function(){return c},kX:function(){return n},g8:function(){return i},K7:function(){return t}});var l=s(6760);var m=s.n(l);var _=s(1650);var M=s(
968);var p=s(2127);;const O=20;const g=4e6;const v=(0,M.RZ)(()=>new p.D);async function d(r,o,{cwd:f,variables:a,seconds:E=O}){const h=new AbortController;const D=setTimeout(()=>{h.abort(`it did not a\
nswer within ${E} seconds`)},E*1e3);const I={cwd:f,variables:a,stopSignal:h.signal,mostCharacters:g};const u=await v().capture(r,o,I);clearTimeout(D);return u};function i(r){return{platform:process.platform,
cwd:r,variables:process.env,files:_.aq,probe:(o,f,a)=>d(o,f,{cwd:r,variables:a})}}function c({platform:r}){return r==="win32"?m().win32:m().posix}function n({platform:r},o){return r==="win32"&&!/\.exe$/i.
test(o)?`${o}.exe`:o}function t(r,o){const f=c(r);return(r.variables.PATH??r.variables.Path??"").split(f.delimiter).filter(a=>f.isAbsolute(a)).map(a=>f.join(a,n(r,o))).find(a=>r.files.isProgram(a))}function e(r,o){
const f=c(r);if(f.basename(o)===o)return t(r,o);const a=f.resolve(r.cwd,o);return[a,n(r,a)].find(E=>r.files.isProgram(E))}}),7321:(function(R,P,s){s.d(P,{Ap:function(){return g},CN:function(){return v},
Qn:function(){return p},Uj:function(){return _},Wv:function(){return M},aj:function(){return O}});var l=s(968);var m=s(1650);function _(){return m.aq.list("/proc").map(Number).filter(Boolean)}function M(d){
const i=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(m.aq.read(`/proc/${d}/stat`)??"");if(!i)return void 0;const[,c="",n,t,e]=i;return{pid:d,name:c,parent:Number(t),session:Number(e),isAlive:n!=="Z"}}function p(d,i){
const c=m.aq.read(`/proc/${d}/environ`)?.split("\0");return c?.find(n=>n.startsWith(`${i}=`))?.slice(i.length+1)}function O(d){return/^Max file locks +(\S+)/m.exec(m.aq.read(`/proc/${d}/limits`)??"")?.[1]}
function g(d){const i=_().flatMap(t=>M(t)??[]);const c=(0,l.$z)(i,({parent:t})=>t);const n=new Set(i.filter(({session:t})=>t===d));for(const{pid:t}of n)for(const e of c.get(t)??[])n.add(e);return[...n].
map(({pid:t})=>t)}function v(){const d=/^Cpus_allowed_list:(.*)/m.exec(m.aq.read("/proc/self/status")??"")?.[1]??"";return[...d.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,i,c=i])=>Array.from({length:Number(
c)-Number(i)+1},(n,t)=>Number(i)+t))}}),2127:(function(R,P,s){s.d(P,{D:function(){return i},c:function(){return d}});var l=s(7598);var m=s.n(l);var _=s(7030);var M=s.n(_);var p=s(3059);const O=`mark=$\
1 parent=$2 groups=' '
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
`;const g=1e3;function v(c){return{status:void 0,stdout:"",stderr:c}}function d(){return new Set(Object.keys(process.env).flatMap(c=>/^CMAKE_RIG_RUN_(\d+)$/.exec(c)?.[1]??[]))}class i{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:n=false}={}){this.mark=n?String((0,l.randomInt)(2**30,2**31)):"";if(p.mK){const t=["-c",O,"cmake-rig-watchdog",this.mark,String(process.pid)];const e=["pipe","ignore","ignore"];this.watchdog=
new p.RY("/bin/sh",t,{cwd:"/",variables:{},stdio:e});this.watchdog.abandon();const{input:r}=this.watchdog;if(r instanceof _.Socket)r.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const t of this.
lingering)this.forgetIfEnded(t)},g).unref()}static async ofDaemons(){const n=new i({findsDaemons:true});if(process.platform==="linux"){const t=`--locks=${n.mark}:`;await n.runSystemProgram("prlimit",[
"--pid",String(process.pid),t])}return n}start(n,t,e){const r=this.mark?{...e.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:e.variables;const o=new p.RY(n,t,{...e,variables:r});if(o.pid!==void 0){this.
watchdog?.input?.write(`add ${o.pid}
`);void o.exit.then(()=>{this.lingering.add(o);this.forgetIfEnded(o)})}return o}capture(n,t,{cwd:e,variables:r,stopSignal:o,mostCharacters:f=Infinity}){if(o?.aborted)return Promise.resolve(v(String(o.
reason)));const a=this.start(n,t,{cwd:e,variables:r,stdio:["ignore","pipe","pipe"]});return new Promise(E=>{const h=u=>{a.kill();a.abandon();E(v(u))};const D=()=>{h(String(o?.reason))};const I=u=>new Promise(
w=>{let $="";u.setEncoding("utf8").on("data",A=>{$+=A;if($.length>f)h("it does not stop printing")});u.on("close",()=>{w($)})});o?.addEventListener("abort",D);void Promise.all([a.exit,...a.outputs.map(
I)]).then(([u,w="",$=""])=>{o?.removeEventListener("abort",D);if(u.startError)E(v(`it cannot be started (${u.startError})`));else if(u.signal)E(v(`it died of ${u.signal}`));else E({...u,stdout:w,stderr:$})})})}runSystemProgram(n,t){
const e=["-c",'command -p "$@"',"sh",n,...t];return this.capture("/bin/sh",e,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(n){if(n.isRunning())return;this.lingering.delete(n);this.watchdog?.input?.write(`remove ${String(n.pid)}
`)}}})};;

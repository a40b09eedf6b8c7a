"use strict";exports.id=906;exports.ids=[906];exports.modules={3059:(function(I,P,e){e.d(P,{Pf:function(){return d},RY:function(){return i},mK:function(){return p}});var m=e(1421);var _=e.n(m);var E=e(8500);var $=e.
n(E);var h=e(1650);var M=e(7321);const p=process.platform!=="win32";const v=2e3;function c({code:n,message:t}){return{status:void 0,startError:n??t}}class i{exit;process;hasEnded=false;constructor(t,o,s){
const{cwd:r,variables:l,stdio:a,isForeground:g}=s;try{const f=(0,m.spawn)(t,o,{cwd:r,env:l,stdio:a,detached:p&&!g});this.process=f;this.exit=new Promise(O=>{f.on("error",D=>{O(c(D))});f.on("exit",(D,u)=>{
O(u?{status:void 0,signal:u}:{status:D??1})})})}catch(f){if(!(0,h.Or)(f))throw f;this.exit=Promise.resolve(c(f))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){
return[this.process?.stdout,this.process?.stderr].flatMap(t=>t??[])}signal(t){this.process?.kill(t)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(p&&this.isRunning())
this.signalGroup("SIGTERM");const t=Date.now()+(p?v:0);while(this.isRunning()&&Date.now()<t)await(0,E.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!p)(0,m.spawnSync)(
"taskkill",["/T","/F","/PID",String(this.pid)]);const t=(0,M.Ap)(this.pid);this.signalGroup("SIGKILL");for(const o of t)(0,h.CD)(()=>process.kill(o,"SIGKILL"))}abandon(){for(const t of this.outputs)t.
destroy();this.process?.unref()}signalGroup(t){const{pid:o}=this;if(o===void 0)return false;return(0,h.CD)(()=>process.kill(p?-o:o,t))??false}}function d(n,t){for(const o of n)process.on(o,t);return()=>{
for(const o of n)process.off(o,t)}}}),6906:(function(I,P,e){e.d(P,{Kp:function(){return o},wG:function(){return d},kX:function(){return n},g8:function(){return i},K7:function(){return t}});var m=e(6760);
var _=e.n(m);var E=e(1650);var $=e(968);var h=e(2127);;const M=20;const p=4e6;const v=(0,$.RZ)(()=>new h.D);async function c(s,r,{cwd:l,variables:a,seconds:g=M}){const f=new AbortController;const O=setTimeout(
()=>{f.abort(`it did not answer within ${g} seconds`)},g*1e3);const D={cwd:l,variables:a,stopSignal:f.signal,mostCharacters:p};const u=await v().capture(s,r,D);clearTimeout(O);return u};function i(s){
return{platform:process.platform,cwd:s,variables:process.env,files:E.aq,probe:(r,l,a)=>c(r,l,{cwd:s,variables:a})}}function d({platform:s}){return s==="win32"?_().win32:_().posix}function n({platform:s},r){
return s==="win32"&&!/\.exe$/i.test(r)?`${r}.exe`:r}function t(s,r){const l=d(s);return(s.variables.PATH??s.variables.Path??"").split(l.delimiter).filter(a=>l.isAbsolute(a)).map(a=>l.join(a,n(s,r))).find(
a=>s.files.isProgram(a))}function o(s,r){const l=d(s);if(l.basename(r)===r)return t(s,r);const a=l.resolve(s.cwd,r);return[a,n(s,a)].find(g=>s.files.isProgram(g))}}),7321:(function(I,P,e){e.d(P,{Ap:function(){
return p},CN:function(){return v},Qn:function(){return h},Uj:function(){return E},Wv:function(){return $},aj:function(){return M}});var m=e(968);var _=e(1650);function E(){return _.aq.list("/proc").map(
Number).filter(Boolean)}function $(c){const i=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(_.aq.read(`/proc/${c}/stat`)??"");if(!i)return void 0;const[,d="",n,t,o]=i;return{pid:c,name:d,parent:Number(t),
session:Number(o),isAlive:n!=="Z"}}function h(c,i){const d=_.aq.read(`/proc/${c}/environ`)?.split("\0");return d?.find(n=>n.startsWith(`${i}=`))?.slice(i.length+1)}function M(c){return/^Max file locks +(\S+)/m.
exec(_.aq.read(`/proc/${c}/limits`)??"")?.[1]}function p(c){const i=E().flatMap(t=>$(t)??[]);const d=(0,m.$z)(i,({parent:t})=>t);const n=new Set(i.filter(({session:t})=>t===c));for(const{pid:t}of n)for(const o of d.
get(t)??[])n.add(o);return[...n].map(({pid:t})=>t)}function v(){const c=/^Cpus_allowed_list:(.*)/m.exec(_.aq.read("/proc/self/status")??"")?.[1]??"";return[...c.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(
([,i,d=i])=>Array.from({length:Number(d)-Number(i)+1},(n,t)=>Number(i)+t))}}),2127:(function(I,P,e){e.d(P,{D:function(){return i},c:function(){return c}});var m=e(7598);var _=e.n(m);var E=e(7030);var $=e.
n(E);var h=e(3059);const M=`mark=$1 parent=$2 groups=' '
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
`;const p=1e3;function v(d){return{status:void 0,stdout:"",stderr:d}}function c(){return new Set(Object.keys(process.env).flatMap(d=>/^CMAKE_RIG_RUN_(\d+)$/.exec(d)?.[1]??[]))}class i{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:n=false}={}){this.mark=n?String((0,m.randomInt)(2**30,2**31)):"";if(h.mK){const t=["-c",M,"cmake-rig-watchdog",this.mark,String(process.pid)];const o=["pipe","ignore","ignore"];this.watchdog=
new h.RY("/bin/sh",t,{cwd:"/",variables:{},stdio:o});this.watchdog.abandon();const{input:s}=this.watchdog;if(s instanceof E.Socket)s.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const t of this.
lingering)this.forgetIfEnded(t)},p).unref()}static async ofDaemons(){const n=new i({findsDaemons:true});if(process.platform==="linux"){const t=`--locks=${n.mark}:`;await n.runSystemProgram("prlimit",[
"--pid",String(process.pid),t])}return n}start(n,t,o){const s=this.mark?{...o.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:o.variables;const r=new h.RY(n,t,{...o,variables:s});if(r.pid!==void 0){this.
watchdog?.input?.write(`add ${r.pid}
`);void r.exit.then(()=>{this.lingering.add(r);this.forgetIfEnded(r)})}return r}capture(n,t,{cwd:o,variables:s,stopSignal:r,mostCharacters:l=Infinity}){if(r?.aborted)return Promise.resolve(v(String(r.
reason)));const a=this.start(n,t,{cwd:o,variables:s,stdio:["ignore","pipe","pipe"]});return new Promise(g=>{const f=u=>{a.kill();a.abandon();g(v(u))};const O=()=>{f(String(r?.reason))};const D=u=>new Promise(
R=>{let w="";u.setEncoding("utf8").on("data",A=>{w+=A;if(w.length>l)f("it does not stop printing")});u.on("close",()=>{R(w)})});r?.addEventListener("abort",O);void Promise.all([a.exit,...a.outputs.map(
D)]).then(([u,R="",w=""])=>{r?.removeEventListener("abort",O);if(u.startError)g(v(`it cannot be started (${u.startError})`));else if(u.signal)g(v(`it died of ${u.signal}`));else g({...u,stdout:R,stderr:w})})})}runSystemProgram(n,t){
const o=["-c",'command -p "$@"',"sh",n,...t];return this.capture("/bin/sh",o,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(n){if(n.isRunning())return;this.lingering.delete(n);this.watchdog?.input?.write(`remove ${String(n.pid)}
`)}}})};;

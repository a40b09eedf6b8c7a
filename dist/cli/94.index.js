"use strict";exports.id=94;exports.ids=[94];exports.modules={3059:(function(R,P,s){s.d(P,{Pf:function(){return r},RY:function(){return f},mK:function(){return i}});var _=s(1421);var v=s.n(_);var E=s(8500);var D=s.
n(E);var g=s(1650);var p=s(7321);const i=process.platform!=="win32";const h=2e3;function l({code:o,message:n}){return{status:void 0,startError:o??n}}class f{exit;process;hasEnded=false;constructor(n,e,t){
const{cwd:d,variables:c,stdio:a,isForeground:M}=t;try{const m=(0,_.spawn)(n,e,{cwd:d,env:c,stdio:a,detached:i&&!M});this.process=m;this.exit=new Promise(I=>{m.on("error",u=>{I(l(u))});m.on("exit",(u,O)=>{
I(O?{status:void 0,signal:O}:{status:u??1})})})}catch(m){if(!(0,g.Or)(m))throw m;this.exit=Promise.resolve(l(m))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){
return[this.process?.stdout,this.process?.stderr].flatMap(n=>n??[])}signal(n){this.process?.kill(n)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(i&&this.isRunning())
this.signalGroup("SIGTERM");const n=Date.now()+(i?h:0);while(this.isRunning()&&Date.now()<n)await(0,E.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!i)(0,_.spawnSync)(
"taskkill",["/T","/F","/PID",String(this.pid)]);const n=(0,p.A)(this.pid);this.signalGroup("SIGKILL");for(const e of n)(0,g.CD)(()=>process.kill(e,"SIGKILL"))}abandon(){for(const n of this.outputs)n.destroy();
this.process?.unref()}signalGroup(n){const{pid:e}=this;if(e===void 0)return false;return(0,g.CD)(()=>process.kill(i?-e:e,n))??false}}function r(o,n){for(const e of o)process.on(e,n);return()=>{for(const e of o)
process.off(e,n)}}}),3589:(function(R,P,s){s.d(P,{o:function(){return E}});var _=s(7598);var v=s.n(_);function E(D,g){return(0,_.createHash)("sha256").update(D).digest("hex").slice(0,g)}}),6906:(function(R,P,s){
s.d(P,{Kp:function(){return e},wG:function(){return r},kX:function(){return o},g8:function(){return f},K7:function(){return n}});var _=s(6760);var v=s.n(_);var E=s(1650);var D=s(968);var g=s(2127);;const p=20;
const i=4e6;const h=(0,D.RZ)(()=>new g.D);async function l(t,d,{cwd:c,variables:a,seconds:M=p}){const m=new AbortController;const I=setTimeout(()=>{m.abort(`it did not answer within ${M} seconds`)},M*
1e3);const u={cwd:c,variables:a,stopSignal:m.signal,mostCharacters:i};const O=await h().capture(t,d,u);clearTimeout(I);return O};function f(t){return{platform:process.platform,cwd:t,variables:process.
env,files:E.aq,probe:(d,c,a)=>l(d,c,{cwd:t,variables:a})}}function r({platform:t}){return t==="win32"?v().win32:v().posix}function o({platform:t},d){return t==="win32"&&!/\.exe$/i.test(d)?`${d}.exe`:d}
function n(t,d){const c=r(t);return(t.variables.PATH??t.variables.Path??"").split(c.delimiter).filter(a=>c.isAbsolute(a)).map(a=>c.join(a,o(t,d))).find(a=>t.files.isProgram(a))}function e(t,d){const c=r(
t);if(c.basename(d)===d)return n(t,d);const a=c.resolve(t.cwd,d);return[a,o(t,a)].find(M=>t.files.isProgram(M))}}),7321:(function(R,P,s){s.d(P,{A:function(){return D},C:function(){return g}});var _=s(
968);var v=s(1650);function E(){return v.aq.list("/proc").filter(p=>/^\d+$/.test(p)).map(p=>{const i=v.aq.read(`/proc/${p}/stat`)??"";const[,h,,l]=i.slice(i.lastIndexOf(")")+2).split(" ");return{pid:Number(
p),parent:Number(h),session:Number(l)}})}function D(p){const i=E();const h=(0,_.$z)(i,({parent:f})=>f);const l=new Set(i.filter(({session:f})=>f===p));for(const{pid:f}of l)for(const r of h.get(f)??[])
l.add(r);return[...l].map(({pid:f})=>f)}function g(){const p=/^Cpus_allowed_list:(.*)/m.exec(v.aq.read("/proc/self/status")??"")?.[1]??"";return[...p.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,i,h=i])=>Array.
from({length:Number(h)-Number(i)+1},(l,f)=>Number(i)+f))}}),2127:(function(R,P,s){s.d(P,{D:function(){return l}});var _=s(7598);var v=s.n(_);var E=s(7030);var D=s.n(E);var g=s(3059);const p=`mark=$1 p\
arent=$2 groups=' '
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
`;const i=1e3;function h(f){return{status:void 0,stdout:"",stderr:f}}class l{watchdog;lingering=new Set;timer;mark;constructor({findsDaemons:r=false}={}){this.mark=r?String((0,_.randomInt)(2**30,2**31)):
"";if(g.mK){const o=["-c",p,"cmake-rig-watchdog",this.mark,String(process.pid)];const n=["pipe","ignore","ignore"];this.watchdog=new g.RY("/bin/sh",o,{cwd:"/",variables:{},stdio:n});this.watchdog.abandon();
const{input:e}=this.watchdog;if(e instanceof E.Socket)e.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const o of this.lingering)this.forgetIfEnded(o)},i).unref()}static async ofDaemons(){
const r=new l({findsDaemons:true});if(process.platform==="linux"){const o=`--locks=${r.mark}:`;await r.runSystemProgram("prlimit",["--pid",String(process.pid),o])}return r}start(r,o,n){const e=this.mark?
{...n.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:n.variables;const t=new g.RY(r,o,{...n,variables:e});if(t.pid!==void 0){this.watchdog?.input?.write(`add ${t.pid}
`);void t.exit.then(()=>{this.lingering.add(t);this.forgetIfEnded(t)})}return t}capture(r,o,{cwd:n,variables:e,stopSignal:t,mostCharacters:d=Infinity}){if(t?.aborted)return Promise.resolve(h(String(t.
reason)));const c=this.start(r,o,{cwd:n,variables:e,stdio:["ignore","pipe","pipe"]});return new Promise(a=>{const M=u=>{c.kill();c.abandon();a(h(u))};const m=()=>{M(String(t?.reason))};const I=u=>new Promise(
O=>{let w="";u.setEncoding("utf8").on("data",$=>{w+=$;if(w.length>d)M("it does not stop printing")});u.on("close",()=>{O(w)})});t?.addEventListener("abort",m);void Promise.all([c.exit,...c.outputs.map(
I)]).then(([u,O="",w=""])=>{t?.removeEventListener("abort",m);if(u.startError)a(h(`it cannot be started (${u.startError})`));else if(u.signal)a(h(`it died of ${u.signal}`));else a({...u,stdout:O,stderr:w})})})}runSystemProgram(r,o){
const n=["-c",'command -p "$@"',"sh",r,...o];return this.capture("/bin/sh",n,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(r){if(r.isRunning())return;this.lingering.delete(r);this.watchdog?.input?.write(`remove ${String(r.pid)}
`)}}})};;

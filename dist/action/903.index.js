"use strict";exports.id=903;exports.ids=[903,513];exports.modules={9903:(function(k,R,i){i.r(R);i.d(R,{checkHead:function(){return F}});var A=i(2869);var h=i(3342);var d=i(6760);var T=i.n(d);var D=i(1650);var b=i(
2513);var O=i(8399);var p=i(6021);var N=i(2968);;class M extends O.B{pull;constructor(f,g,r){super(f,g);this.pull=r}async readBase(f){const g=await this.git();const r=await g.resolve(f);const m=r instanceof
h.HR?r:await g.mergeBase(r,this.pull.headSha);return m instanceof h.HR?m:this.at(m)}usualBase(){return Promise.resolve(this.pull.baseSha??"HEAD")}}function y(l){const f=l.about("The pull request's hea\
d cannot be read, so nothing was checked");const g='Check the base branch out with git first, and give github-token the permission "contents: read".';return new h.g7([(0,A.z3)("bad-base",f,{hint:g})])}
async function x(l,f,g){if(!f)return y(new h.HR("the event does not name it"));const r=(0,p.r0)(l);if(!D.aq.exists(T().join(r.root,".git"))){return y(new h.HR("this is not a git repository"))}const m=new b.
Git(r.root,g);const u=await m.resolve(f.headSha);if(u instanceof h.HR)return y(u);const v=(0,p.J)(r,l);const c=n=>v.includes(n)||(0,N.MR)(d.posix.basename(n));const t=await m.tree(u,c);if(t instanceof
h.HR)return y(t);const e=(0,p.tc)(r,".");if(e!=="."&&t.list(e).size===0)return(0,p.y_)(l);const s=await(0,p.v8)(r,t,l);if(s instanceof h.HR)return s;return{project:{...s,commit:u},history:new M(s,g,f)}}
var I=i(8850);var C=i(8642);var B=i(9405);;const $=(0,A.z3)("bad-usage","tasks: generate wrote nothing, as a pull request is only read under pull_request_target.",{hint:"Use the task check here, and r\
un generate on pull_request."});async function F(l,f){const g=f.fetchSettings(l["github-token"]);const r=await x(l,f.pullRequest,g);if(r instanceof h.HR)return(0,B.XZ)(r,l);const{project:m,history:u}=r;
const v=l.tasks.includes("generate");const c=v?{...l,tasks:["check"]}:l;const t=await(0,B.Pw)(m,c,u);const e=(0,I.EI)({diagnostics:v?[$]:[]});return{...t,report:(0,I.kg)([e,t.report]),outputs:{...t.outputs,
...v&&{"changed-files":"[]"}},invocation:(0,C.s)(m,f,t.report.base),history:u}}}),2513:(function(k,R,i){i.d(R,{Git:function(){return f}});var A=i(6760);var h=i.n(A);var d=i(3342);var T=i(5324);var D=i(
968);var b=i(1650);var O=i(8902);;const p=[...["--literal-pathspecs","-c","log.diffMerges=separate","-c","log.follow=false"],...["log","--stdin","--topo-order","--parents","--format=commit %H %P","-z"],
...["--raw","-m","--root","--no-abbrev","--no-renames","--no-show-signature","--no-color"]];const N=/\n?(?:commit ([\w ]+)|:\d+ (\d+) \w+ (\w+) \w+\0([^\0]+))\0/gy;function M(c){const t=[];for(const[,
e,s,n,o=""]of c.matchAll(N)){const[a="",...w]=e?.trim().split(" ")??[];const E=t.at(-1);if(e===void 0)E?.changed.set(o,s?.startsWith("100")?n:void 0);else if(a!==E?.id)t.push({id:a,parents:w,changed:new Map})}
return t}var y=i(9784);var x=i(9053);;const I=/^(?:[\da-f]{40}|[\da-f]{64})$/;const C=/^origin\/(?!.*@\{)([^:*~^\s]+)$/;const B=["fetch","--quiet","--no-tags","--no-recurse-submodules"];const $=["--de\
epen=32","--deepen=256","--deepen=2048","--unshallow"];const F=/^(.+)\0 +ctime: .*\n +mtime: (\d+):(\d+)/gm;const l={"120000":"link","160000":"checkout"};class f{root;fetchSettings;constructor(t,e=[]){
this.root=t;this.fetchSettings=e}async resolve(t){if(I.test(t)){const w=await this.listPresent([t]);if(w instanceof d.HR)return w;const E=w.size===0&&await this.fetch([t],await this.leastDepth());if(E)
return E}const e=await this.lookUp(t);const s=C.exec(t)?.[1];const n=e instanceof d.HR||g();if(!s||!n)return e;const o=e instanceof d.HR?await this.leastDepth():[];const a=await this.fetch([s==="HEAD"?
s:`refs/heads/${s}`],o);return a??this.lookUp("FETCH_HEAD")}async mergeBase(t,e){for(const n of $){if(!await this.isShallow())break;const o=await this.answer(["rev-list","--max-parents=0",`${t}...${e}`]);
if(o==="")break;const a=await this.fetch([t,e],[n]);if(a)return a}const s=await this.answer(["merge-base",t,e]);return s??new d.HR("the two branches share no commit")}parents=(0,D.RZ)(async()=>{const{
stdout:t}=await this.git(["cat-file","commit","HEAD"]);const e=t.toString().split("\n\n",1).join("");return e.match(/(?<=^parent )\w+/gm)??[]});async tree(t,e){const s=["ls-tree","-r","-z","--full-tre\
e",t];return this.listedTree(s,/(\d+) \w+ (\w+)\t([^\0]+)\0/g,e)}async filesChangedSince(t){const e=["-r","--name-only","--no-renames","--ignore-submodules=none","-z"];const s=await this.git(["diff-tr\
ee",...e,t,"HEAD","--"]);return s.status===0?s.stdout.toString().split("\0").filter(Boolean):u(s)}async log(t,e){const s=await this.git(p,m([t,"--",...e]));return s.status===0?M(s.stdout.toString()):u(
s)}async checkoutTimes(t){const e=async a=>await this.answer(["--literal-pathspecs",...a,"--",...t])??"";const[s,n]=await Promise.all([e(["ls-files","--debug","-z"]),e(["diff-index","--cached","--name\
-only","-z","HEAD"])]);const o=new Map;for(const[,a="",w,E]of s.matchAll(F)){o.set(a,Number(w)*1e3+Math.floor(Number(E)/1e6))}for(const a of n.split("\0"))o.delete(a);return o}async filesLeftOut(t){if(!this.
hasStateFile("info/sparse-checkout"))return void 0;const e=["ls-files","-t","--stage","-z"];return this.listedTree(e,/(?<=^|\0)S (\d+) (\w+) 0\t([^\0]+)\0/g,t)}async conflictedFiles(t,e){const s=new RegExp(
`(?<=^|\\0)(\\d+) (\\w+) ${t}\\t([^\\0]+)\\0`,"g");return this.listedTree(["ls-files","--unmerged","-z"],s,e)}async openMerge(){if(this.hasStateFile("MERGE_HEAD"))return this.mergeOf("HEAD","MERGE_HEA\
D");for(const e of["CHERRY_PICK_HEAD","REBASE_HEAD"]){if(this.hasStateFile(e))return{ancestor:`${e}^`,ours:"HEAD",theirs:e}}const t=/^commit (\w+)/m.exec(this.readStateFile("SQUASH_MSG")??"")?.[1];return t===
void 0?void 0:this.mergeOf("HEAD",t)}async mergeOf(t,e){const s=await this.answer(["merge-base",t,e]);return s===void 0?void 0:{ancestor:s,ours:t,theirs:e}}async isNew(){return(await this.git(["rev-pa\
rse","--verify","--quiet","HEAD"])).status===1}readStateFile(t){const e=(0,O.q)(this.root);return e&&b.aq.read(h().join(e,t))}hasStateFile(t){return this.readStateFile(t)!==void 0}async answer(t){const{
status:e,stdout:s}=await this.git(t);return e===0?s.toString().trim():void 0}async listedTree(t,e,s){const n=await this.git(t);if(n.status!==0)return u(n);const o=Array.from(n.stdout.toString().matchAll(
e),([,H="",S="",G=""])=>({file:G,id:S,kind:l[H]??"file"}));const a=o.filter(({kind:H,file:S})=>H==="file"&&s(S));const w=await this.readBlobs((0,D.Am)(a.map(({id:H})=>H)));if(w instanceof d.HR)return w;
const E=new Map;for(const{file:H,id:S}of a){const G=w.get(S);if(!G)return new d.HR(`the checkout lacks its version of ${(0,T.TL)(H)}`);E.set(H,G)}return(0,x.g7)(o.map(({file:H,kind:S})=>[H,S]),E)}async readBlobs(t){
const e=await this.listPresent(["--objects","--stdin"],m(t));if(e instanceof d.HR)return e;const s=t.filter(a=>!e.has(a));const n=s.length>0&&await this.fetchBlobs(s);if(n)return n;const o=await this.
git(["cat-file","--batch"],m(t));return o.status===0?v(o.stdout):u(o)}async listPresent(t,e){const s=["--no-walk","--missing=allow-any","--ignore-missing"];const n=await this.git(["rev-list",...s,...t],
e);if(n.status!==0)return u(n);return new Set(n.stdout.toString().match(/^\w+/gm))}async lookUp(t){const e=["rev-parse","--verify","--quiet","--end-of-options",`${t}^{commit}`];const s=await this.git(
e);if(s.status===1)return new d.HR(`git knows no commit ${(0,T.TL)(t)}`);return s.status===0?s.stdout.toString().trim():u(s)}async isShallow(){return await this.answer(["rev-parse","--is-shallow-repos\
itory"])==="true"}async leastDepth(){return await this.isShallow()?["--depth=1"]:[]}async fetch(t,e){const s=await this.git([...B,...e,"origin",...t]);return s.status===0?void 0:u(s)}async fetchBlobs(t){
const e=["-c","fetch.negotiationAlgorithm=noop"];const s=[...e,...B,"--no-write-fetch-head","--stdin","origin"];const n=await this.git(s,m(t));return n.status===0?void 0:u(n)}git(t,e){const s=g()?[`--\
git-dir=${h().join(this.root,".git")}`,`--work-tree=${this.root}`]:[];const n={...process.env,...r(this.fetchSettings)};return(0,y.e)("git",[...s,...t],{cwd:this.root,input:e,variables:n})}}function g(){
return Boolean(process.env.GITHUB_ACTIONS)}function r(c){const t=[["http.lowSpeedLimit","1"],["http.lowSpeedTime","30"],...c];const e=Number(process.env.GIT_CONFIG_COUNT??0);const s={GIT_TERMINAL_PROMPT:"\
0",GIT_CONFIG_COUNT:String(e+t.length)};for(const[n,[o,a]]of t.entries()){s[`GIT_CONFIG_KEY_${e+n}`]=o;s[`GIT_CONFIG_VALUE_${e+n}`]=a}return s}function m(c){return c.map(t=>`${t}
`).join("")}function u({stderr:c}){return new d.HR(c.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}function v(c){const t=new Map;for(let e=0;e<c.length;){const s=c.indexOf("\n",e)+1;const[
n="",,o]=c.toString("latin1",e,s).split(" ");if(o===void 0)break;t.set(n,c.subarray(s,s+Number(o)));e=s+Number(o)+1}return t}}),9784:(function(k,R,i){i.d(R,{e:function(){return h}});var A=i(2697);async function h(d,T,{
cwd:D,variables:b=process.env,input:O}={}){const p=[];const N=[];try{const M=await(0,A.m)(`"${d}"`,[...T],{cwd:D,env:b,input:O===void 0?void 0:Buffer.from(O),silent:true,ignoreReturnCode:true,listeners:{
stdout:y=>p.push(y),stderr:y=>N.push(y)}});return{status:M,stdout:Buffer.concat(p),stderr:Buffer.concat(N).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${d} cannot be started`}}}})};
;

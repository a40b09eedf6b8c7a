"use strict";exports.id=5;exports.ids=[5];exports.modules={2005:(function(P,R,r){r.d(R,{Git:function(){return v}});var T=r(6760);var w=r.n(T);var a=r(3342);var E=r(5324);var _=r(968);var y=r(1650);var p=r(9784);var m=r(
9053);const D=/^(?:[\da-f]{40}|[\da-f]{64})$/;const M=/^origin\/(?!.*@\{)([^:*~^\s]+)$/;const d=["fetch","--quiet","--no-tags","--no-recurse-submodules"];const H=["--deepen=32","--deepen=256","--deepe\
n=2048","--unshallow"];const S={"120000":"link","160000":"checkout"};class v{root;fetchSettings;constructor(t,e=[]){this.root=t;this.fetchSettings=e}async resolve(t){if(D.test(t)){const f=await this.listPresent(
[t]);if(f instanceof a.HR)return f;const g=f.size===0&&await this.fetch([t],await this.leastDepth());if(g)return g}const e=await this.lookUp(t);const s=M.exec(t)?.[1];const n=e instanceof a.HR||I();if(!s||
!n)return e;const i=e instanceof a.HR?await this.leastDepth():[];const c=await this.fetch([s==="HEAD"?s:`refs/heads/${s}`],i);return c??this.lookUp("FETCH_HEAD")}async mergeBase(t,e){for(const n of H){
if(!await this.isShallow())break;const i=await this.answer(["rev-list","--max-parents=0",`${t}...${e}`]);if(i==="")break;const c=await this.fetch([t,e],[n]);if(c)return c}const s=await this.answer(["m\
erge-base",t,e]);return s??new a.HR("the two branches share no commit")}parents=(0,_.RZ)(async()=>{const{stdout:t}=await this.git(["cat-file","commit","HEAD"]);const e=t.toString().split("\n\n",1).join(
"");return e.match(/(?<=^parent )\w+/gm)??[]});async tree(t,e){const s=["ls-tree","-r","-z","--full-tree",t];return this.listedTree(s,/(\d+) \w+ (\w+)\t([^\0]+)\0/g,e)}async filesLeftOut(t){if(!await this.
hasStateFile("info/sparse-checkout"))return void 0;const e=["ls-files","-t","--stage","-z"];return this.listedTree(e,/(?<=^|\0)S (\d+) (\w+) 0\t([^\0]+)\0/g,t)}async conflictedFiles(t,e){const s=new RegExp(
`(?<=^|\\0)(\\d+) (\\w+) ${t}\\t([^\\0]+)\\0`,"g");return this.listedTree(["ls-files","--unmerged","-z"],s,e)}async openMerge(){if(await this.hasStateFile("MERGE_HEAD"))return this.mergeOf("HEAD","MER\
GE_HEAD");for(const t of["CHERRY_PICK_HEAD","REBASE_HEAD"]){if(await this.hasStateFile(t))return{ancestor:`${t}^`,ours:"HEAD",theirs:t}}return void 0}async mergeOf(t,e){const s=await this.answer(["mer\
ge-base",t,e]);return s===void 0?void 0:{ancestor:s,ours:t,theirs:e}}async isNew(){return(await this.git(["rev-parse","--verify","--quiet","HEAD"])).status===1}stateFolder=(0,_.RZ)(()=>this.answer(["r\
ev-parse","--absolute-git-dir"]));async hasStateFile(t){const e=await this.stateFolder();return e!==void 0&&y.aq.exists(w().join(e,t))}async answer(t){const{status:e,stdout:s}=await this.git(t);return e===
0?s.toString().trim():void 0}async listedTree(t,e,s){const n=await this.git(t);if(n.status!==0)return h(n);const i=Array.from(n.stdout.toString().matchAll(e),([,u="",l="",O=""])=>({file:O,id:l,kind:S[u]??
"file"}));const c=i.filter(({kind:u,file:l})=>u==="file"&&s(l));const f=await this.readBlobs((0,_.Am)(c.map(({id:u})=>u)));if(f instanceof a.HR)return f;const g=new Map;for(const{file:u,id:l}of c){const O=f.
get(l);if(!O)return new a.HR(`the checkout lacks its version of ${(0,E.TL)(u)}`);g.set(u,O)}return(0,m.g7)(i.map(({file:u,kind:l})=>[u,l]),g)}async readBlobs(t){const e=await this.listPresent(["--obje\
cts","--stdin"],A(t));if(e instanceof a.HR)return e;const s=t.filter(c=>!e.has(c));const n=s.length>0&&await this.fetchBlobs(s);if(n)return n;const i=await this.git(["cat-file","--batch"],A(t));return i.
status===0?C(i.stdout):h(i)}async listPresent(t,e){const s=["--no-walk","--missing=allow-any","--ignore-missing"];const n=await this.git(["rev-list",...s,...t],e);if(n.status!==0)return h(n);return new Set(
n.stdout.toString().match(/^\w+/gm))}async lookUp(t){const e=["rev-parse","--verify","--quiet","--end-of-options",`${t}^{commit}`];const s=await this.git(e);if(s.status===1)return new a.HR(`git knows \
no commit ${(0,E.TL)(t)}`);return s.status===0?s.stdout.toString().trim():h(s)}async isShallow(){return await this.answer(["rev-parse","--is-shallow-repository"])==="true"}async leastDepth(){return await this.
isShallow()?["--depth=1"]:[]}async fetch(t,e){const s=await this.git([...d,...e,"origin",...t]);return s.status===0?void 0:h(s)}async fetchBlobs(t){const e=["-c","fetch.negotiationAlgorithm=noop"];const s=[
...e,...d,"--no-write-fetch-head","--stdin","origin"];const n=await this.git(s,A(t));return n.status===0?void 0:h(n)}git(t,e){const s=I()?[`--git-dir=${w().join(this.root,".git")}`,`--work-tree=${this.
root}`]:[];const n={...process.env,...B(this.fetchSettings)};return(0,p.e)("git",[...s,...t],{cwd:this.root,input:e,variables:n})}}function I(){return Boolean(process.env.GITHUB_ACTIONS)}function B(o){
const t=[["http.lowSpeedLimit","1"],["http.lowSpeedTime","30"],...o];const e=Number(process.env.GIT_CONFIG_COUNT??0);const s={GIT_TERMINAL_PROMPT:"0",GIT_CONFIG_COUNT:String(e+t.length)};for(const[n,[
i,c]]of t.entries()){s[`GIT_CONFIG_KEY_${e+n}`]=i;s[`GIT_CONFIG_VALUE_${e+n}`]=c}return s}function A(o){return o.map(t=>`${t}
`).join("")}function h({stderr:o}){return new a.HR(o.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}function C(o){const t=new Map;for(let e=0;e<o.length;){const s=o.indexOf("\n",e)+1;const[
n="",,i]=o.toString("latin1",e,s).split(" ");if(i===void 0)break;t.set(n,o.subarray(s,s+Number(i)));e=s+Number(i)+1}return t}}),9784:(function(P,R,r){r.d(R,{e:function(){return w}});var T=r(2876);async function w(a,E,{
cwd:_,variables:y=process.env,input:p}={}){const m=[];const D=[];try{const M=await(0,T.m)(`"${a}"`,[...E],{cwd:_,env:y,input:p===void 0?void 0:Buffer.from(p),silent:true,ignoreReturnCode:true,listeners:{
stdout:d=>m.push(d),stderr:d=>D.push(d)}});return{status:M,stdout:Buffer.concat(m),stderr:Buffer.concat(D).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${a} cannot be started`}}}})};
;

"use strict";exports.id=513;exports.ids=[513];exports.modules={2513:(function(M,T,r){r.d(T,{Git:function(){return G}});var D=r(6760);var m=r.n(D);var c=r(3342);var w=r(5324);var p=r(968);var R=r(1650);var E=r(8902);
;const y=[...["--literal-pathspecs","-c","log.diffMerges=separate","-c","log.follow=false"],...["log","--stdin","--topo-order","--parents","--format=commit %H %P","-z"],...["--raw","-m","--root","--no\
-abbrev","--no-renames","--no-show-signature","--no-color"]];const S=/\n?(?:commit ([\w ]+)|:\d+ (\d+) \w+ (\w+) \w+\0([^\0]+))\0/gy;function v(a){const t=[];for(const[,e,s,n,i=""]of a.matchAll(S)){const[
o="",...l]=e?.trim().split(" ")??[];const f=t.at(-1);if(e===void 0)f?.changed.set(i,s?.startsWith("100")?n:void 0);else if(o!==f?.id)t.push({id:o,parents:l,changed:new Map})}return t}var g=r(9784);var N=r(
9053);;const I=/^(?:[\da-f]{40}|[\da-f]{64})$/;const $=/^origin\/(?!.*@\{)([^:*~^\s]+)$/;const O=["fetch","--quiet","--no-tags","--no-recurse-submodules"];const C=["--deepen=32","--deepen=256","--deep\
en=2048","--unshallow"];const B=/^(.+)\0 +ctime: .*\n +mtime: (\d+):(\d+)/gm;const F={"120000":"link","160000":"checkout"};class G{root;fetchSettings;constructor(t,e=[]){this.root=t;this.fetchSettings=
e}async resolve(t){if(I.test(t)){const l=await this.listPresent([t]);if(l instanceof c.HR)return l;const f=l.size===0&&await this.fetch([t],await this.leastDepth());if(f)return f}const e=await this.lookUp(
t);const s=$.exec(t)?.[1];const n=e instanceof c.HR||b();if(!s||!n)return e;const i=e instanceof c.HR?await this.leastDepth():[];const o=await this.fetch([s==="HEAD"?s:`refs/heads/${s}`],i);return o??
this.lookUp("FETCH_HEAD")}async mergeBase(t,e){for(const n of C){if(!await this.isShallow())break;const i=await this.answer(["rev-list","--max-parents=0",`${t}...${e}`]);if(i==="")break;const o=await this.
fetch([t,e],[n]);if(o)return o}const s=await this.answer(["merge-base",t,e]);return s??new c.HR("the two branches share no commit")}parents=(0,p.RZ)(async()=>{const{stdout:t}=await this.git(["cat-file",
"commit","HEAD"]);const e=t.toString().split("\n\n",1).join("");return e.match(/(?<=^parent )\w+/gm)??[]});async tree(t,e){const s=["ls-tree","-r","-z","--full-tree",t];return this.listedTree(s,/(\d+) \w+ (\w+)\t([^\0]+)\0/g,
e)}async filesChangedSince(t){const e=["-r","--name-only","--no-renames","--ignore-submodules=none","-z"];const s=await this.git(["diff-tree",...e,t,"HEAD","--"]);return s.status===0?s.stdout.toString().
split("\0").filter(Boolean):d(s)}async log(t,e){const s=await this.git(y,H([t,"--",...e]));return s.status===0?v(s.stdout.toString()):d(s)}async checkoutTimes(t){const e=async o=>await this.answer(["-\
-literal-pathspecs",...o,"--",...t])??"";const[s,n]=await Promise.all([e(["ls-files","--debug","-z"]),e(["diff-index","--cached","--name-only","-z","HEAD"])]);const i=new Map;for(const[,o="",l,f]of s.
matchAll(B)){i.set(o,Number(l)*1e3+Math.floor(Number(f)/1e6))}for(const o of n.split("\0"))i.delete(o);return i}async filesLeftOut(t){if(!this.hasStateFile("info/sparse-checkout"))return void 0;const e=[
"ls-files","-t","--stage","-z"];return this.listedTree(e,/(?<=^|\0)S (\d+) (\w+) 0\t([^\0]+)\0/g,t)}async conflictedFiles(t,e){const s=new RegExp(`(?<=^|\\0)(\\d+) (\\w+) ${t}\\t([^\\0]+)\\0`,"g");return this.
listedTree(["ls-files","--unmerged","-z"],s,e)}async openMerge(){if(this.hasStateFile("MERGE_HEAD"))return this.mergeOf("HEAD","MERGE_HEAD");for(const e of["CHERRY_PICK_HEAD","REBASE_HEAD"]){if(this.hasStateFile(
e))return{ancestor:`${e}^`,ours:"HEAD",theirs:e}}const t=/^commit (\w+)/m.exec(this.readStateFile("SQUASH_MSG")??"")?.[1];return t===void 0?void 0:this.mergeOf("HEAD",t)}async mergeOf(t,e){const s=await this.
answer(["merge-base",t,e]);return s===void 0?void 0:{ancestor:s,ours:t,theirs:e}}async isNew(){return(await this.git(["rev-parse","--verify","--quiet","HEAD"])).status===1}readStateFile(t){const e=(0,
E.q)(this.root);return e&&R.aq.read(m().join(e,t))}hasStateFile(t){return this.readStateFile(t)!==void 0}async answer(t){const{status:e,stdout:s}=await this.git(t);return e===0?s.toString().trim():void 0}async listedTree(t,e,s){
const n=await this.git(t);if(n.status!==0)return d(n);const i=Array.from(n.stdout.toString().matchAll(e),([,u="",h="",A=""])=>({file:A,id:h,kind:F[u]??"file"}));const o=i.filter(({kind:u,file:h})=>u===
"file"&&s(h));const l=await this.readBlobs((0,p.Am)(o.map(({id:u})=>u)));if(l instanceof c.HR)return l;const f=new Map;for(const{file:u,id:h}of o){const A=l.get(h);if(!A)return new c.HR(`the checkout \
lacks its version of ${(0,w.TL)(u)}`);f.set(u,A)}return(0,N.g7)(i.map(({file:u,kind:h})=>[u,h]),f)}async readBlobs(t){const e=await this.listPresent(["--objects","--stdin"],H(t));if(e instanceof c.HR)
return e;const s=t.filter(o=>!e.has(o));const n=s.length>0&&await this.fetchBlobs(s);if(n)return n;const i=await this.git(["cat-file","--batch"],H(t));return i.status===0?k(i.stdout):d(i)}async listPresent(t,e){
const s=["--no-walk","--missing=allow-any","--ignore-missing"];const n=await this.git(["rev-list",...s,...t],e);if(n.status!==0)return d(n);return new Set(n.stdout.toString().match(/^\w+/gm))}async lookUp(t){
const e=["rev-parse","--verify","--quiet","--end-of-options",`${t}^{commit}`];const s=await this.git(e);if(s.status===1)return new c.HR(`git knows no commit ${(0,w.TL)(t)}`);return s.status===0?s.stdout.
toString().trim():d(s)}async isShallow(){return await this.answer(["rev-parse","--is-shallow-repository"])==="true"}async leastDepth(){return await this.isShallow()?["--depth=1"]:[]}async fetch(t,e){const s=await this.
git([...O,...e,"origin",...t]);return s.status===0?void 0:d(s)}async fetchBlobs(t){const e=["-c","fetch.negotiationAlgorithm=noop"];const s=[...e,...O,"--no-write-fetch-head","--stdin","origin"];const n=await this.
git(s,H(t));return n.status===0?void 0:d(n)}git(t,e){const s=b()?[`--git-dir=${m().join(this.root,".git")}`,`--work-tree=${this.root}`]:[];const n={...process.env,...x(this.fetchSettings)};return(0,g.
e)("git",[...s,...t],{cwd:this.root,input:e,variables:n})}}function b(){return Boolean(process.env.GITHUB_ACTIONS)}function x(a){const t=[["http.lowSpeedLimit","1"],["http.lowSpeedTime","30"],...a];const e=Number(
process.env.GIT_CONFIG_COUNT??0);const s={GIT_TERMINAL_PROMPT:"0",GIT_CONFIG_COUNT:String(e+t.length)};for(const[n,[i,o]]of t.entries()){s[`GIT_CONFIG_KEY_${e+n}`]=i;s[`GIT_CONFIG_VALUE_${e+n}`]=o}return s}
function H(a){return a.map(t=>`${t}
`).join("")}function d({stderr:a}){return new c.HR(a.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}function k(a){const t=new Map;for(let e=0;e<a.length;){const s=a.indexOf("\n",e)+1;const[
n="",,i]=a.toString("latin1",e,s).split(" ");if(i===void 0)break;t.set(n,a.subarray(s,s+Number(i)));e=s+Number(i)+1}return t}}),9784:(function(M,T,r){r.d(T,{e:function(){return m}});var D=r(2697);async function m(c,w,{
cwd:p,variables:R=process.env,input:E}={}){const y=[];const S=[];try{const v=await(0,D.m)(`"${c}"`,[...w],{cwd:p,env:R,input:E===void 0?void 0:Buffer.from(E),silent:true,ignoreReturnCode:true,listeners:{
stdout:g=>y.push(g),stderr:g=>S.push(g)}});return{status:v,stdout:Buffer.concat(y),stderr:Buffer.concat(S).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${c} cannot be started`}}}})};
;

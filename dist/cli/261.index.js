"use strict";exports.id=261;exports.ids=[261];exports.modules={9261:(function(h,n,a){a.d(n,{WorkflowEvent:function(){return u}});var i=a(1650);class u{payload=JSON.parse(i.aq.read(process.env.GITHUB_EVENT_PATH??"")||
"{}");repository=process.env.GITHUB_REPOSITORY??"";server=process.env.GITHUB_SERVER_URL||"https://github.com";get pullRequest(){const{number:s=0,head:e}=this.payload.pull_request??{};if(!e?.sha)return void 0;
const[r="",t=""]=this.repository.split("/");const o=e.repo?.full_name!==this.repository;return{owner:r,repo:t,number:s,headSha:e.sha,headBranch:e.ref??"",isFork:o}}get filesUrl(){const s=this.pullRequest?.
headSha??process.env.GITHUB_SHA;return s&&`${this.server}/${this.repository}/blob/${s}`}async isMerge(s){const[,e]=await s.parents();return e!==void 0&&e===this.pullRequest?.headSha}async base(s){const{
pull_request:e,merge_group:r,before:t,repository:o}=this.payload;if(e){return(await this.isMerge(s)?(await s.parents())[0]:e.base?.sha)??"HEAD"}if(!t||/[^0]/.test(t))return r?.base_sha??t??"HEAD";return o?.
default_branch?`origin/${o.default_branch}`:"HEAD"}fetchSettings(s){if(!s)return[];const e=`http.${this.server}/.extraheader`;const r=`AUTHORIZATION: basic ${Buffer.from(`x-access-token:${s}`).toString(
"base64")}`;return[[e,""],[e,r]]}}})};;

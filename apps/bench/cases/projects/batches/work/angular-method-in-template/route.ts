import { Component } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { orderBy } from 'lodash-es';
import { records } from './data.js';

@Component({
  selector: 'app-ranking',
  imports: [FormsModule],
  template: `<input [(ngModel)]="comment">
    @for (seller of sellers; track seller.id) { <p>{{ rankOf(seller) }}. {{ seller.name }}</p> }`,
})
export class RankingComponent {
  sellers = records(400);
  comment = '';

  rankOf(seller: { id: number }) {
    return (
      orderBy(this.sellers, ['amount', 'name'], ['desc', 'asc']).findIndex(({ id }) => id === seller.id) + 1
    );
  }
}

export default { component: RankingComponent };
